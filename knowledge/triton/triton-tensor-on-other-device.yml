id: triton-tensor-on-other-device
title: a Triton kernel got a tensor that is not on the current GPU
runtime: triton
certainty: symptom
match:
  - message: cannot be accessed from Triton (cpu tensor?)
cause: >-
  Triton launches on the current device. The tensor is on the CPU, for example through offloading, or on another GPU.
steps:
  - do: Turn off the offloading of weights to the CPU.
    when:
      - settings: {--cpu-offload-gb: '>0'}
      - mentions: {regex: '(?i)offloaded to the (cpu|disk)'}
  - do: >-
      Try with one GPU visible. Where that works, the code that launches the kernel probably needs `with
      torch.cuda.device(x.device):`.
    when: {facts: {gpus: several}}
  - do: Print `.device` of the kernel's argument at the position that the message gives.
    look_further: true
sources:
  - https://github.com/triton-lang/triton/issues/2925
  - https://github.com/jy-yuan/KIVI/issues/24
examples:
  - |
    ValueError: Pointer argument (at 0) cannot be accessed from Triton (cpu tensor?)
counterexamples:
  - |
    RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
variants:
  - when:
      - message: cannot be accessed from Triton (cpu tensor?)
        context: {regex: 'triton\\backends\\amd\\'}
    title: Triton for AMD GPUs on Windows does not recognise a tensor's memory
    cause: >-
      Triton asks the HIP runtime about each pointer. Some Windows builds load a second copy of the HIP DLL, which knows
      nothing of PyTorch's allocations. A tensor that really is on the CPU gives the same message.
    steps:
      - Install a current `triton-windows`, which reuses PyTorch's HIP DLL where older ones load their own copy.
      - Turn off any offloading to the CPU (`--gpu-only` in ComfyUI).
    sources:
      - https://github.com/triton-lang/triton-windows/pull/23
      - https://github.com/triton-lang/triton-windows/issues/21
      - https://github.com/ROCm/TheRock/issues/1278
    examples:
      - |
        Traceback (most recent call last):
          File "C:\app\venv\Lib\site-packages\triton\backends\amd\driver.py", line 610, in __call__
            self.launch(self.launch_cooperative_grid, *args)
        ValueError: Pointer argument (at 0) cannot be accessed from Triton (cpu tensor?)
