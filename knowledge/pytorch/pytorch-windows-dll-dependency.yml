id: pytorch-windows-dll-dependency
title: Windows cannot find a DLL that one of PyTorch's libraries depends on
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'WinError 126\].*Error loading .*torch.+\.dll.? or one of its dependencies'}
cause: >-
  The named file usually exists, and one of its dependencies does not. Often the wheel left it out: PyTorch 2.4.0 and
  AMD's ROCm wheels until September 2025 needed `libomp140.x86_64.dll`, which comes with Visual Studio and not with the
  Redistributable. Do not fetch single DLLs from download sites.
steps:
  - do: >-
      Install a later PyTorch wheel, or the Visual Studio C++ Build Tools: PyTorch 2.4.0 and ROCm wheels until September
      2025 lack `libomp140.x86_64.dll`.
    when:
      - versions: {pytorch: ==2.4.0}
      - message: fbgemm.dll
      - facts: {accelerator: amd}
  - Install the Visual C++ Redistributable.
  - do: Run `dumpbin /dependents` on the named file, and post which DLL is missing.
    look_further: true
sources:
  - https://github.com/pytorch/pytorch/issues/131662
  - https://github.com/ROCm/TheRock/issues/1309
  - https://github.com/ROCm/TheRock/pull/1520
  - https://github.com/ROCm/TheRock/pull/7027
  - https://github.com/openvinotoolkit/openvino.genai/issues/813
  - https://github.com/ROCm/TheRock/issues/1167
examples:
  - |
    OSError: [WinError 126] The specified module could not be found. Error loading "C:\app\venv\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.
counterexamples:
  - |
    OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\app\venv\Lib\site-packages\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.
