id: cuda-toolkit-library-missing
title: a CUDA library is missing in the version that this build needs
runtime: cuda
certainty: symptom
match:
  - message: {regex: '(?P<library>lib(cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse|cusparseLt|cupti|nvrtc|nvJitLink|nccl)\.so[.\d]*): cannot open shared object'}
unless:
  - type: error  # an optional library that was only probed for
    context: {regex: '(dlerror:|NCCL INFO|Warning \[).*cannot open shared object'}
cause: >-
  Most often the package was built for another major CUDA version than the one installed. Otherwise the library is
  there, but not where the loader looks.
steps:
  - do: >-
      Replace the package that loads it with its build for your hardware, such as ROCm or CPU. Installing CUDA does not
      help.
    when: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: Install the package's build for the CUDA version that you have (with PyTorch, `torch.version.cuda`).
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: >-
      Look for `{library}` in the environment and under `/usr/local/cuda*`, and add its directory to `LD_LIBRARY_PATH`.
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
sources:
  - https://github.com/NVIDIA/cuml/issues/5300
  - https://github.com/sony/ai-research-code/issues/49
  - https://github.com/YanWenKun/ComfyUI-Docker/issues/56
  - https://github.com/ROCm/ROCm/issues/442
  - https://github.com/sgl-project/sglang/issues/2584
examples:
  - |
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
counterexamples:
  - |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
variants:
  - when:
      - context: /sgl_kernel/
        mentions: {regex: 'ROCM available: True|HIPAllocatorConfig'}
    title: the installed `sgl_kernel` is the CUDA build, on a ROCm system
    cause: >-
      SGLang imports `sgl_kernel` on ROCm too, and its CUDA build needs NVIDIA's libraries. The wheel on PyPI is for
      CUDA only. The ROCm build targets Instinct cards, so a Radeon may need patches.
    steps:
      - >-
        Uninstall `sgl-kernel` and compile it for ROCm: in a checkout of your SGLang release, run `python setup_rocm.py
        install` in that script's folder.
      - do: Use one of SGLang's ROCm Docker images.
        unless: {mentions: {regex: 'lmsysorg/sglang:\S*rocm'}}
    sources:
      - https://docs.sglang.io/platforms/amd_gpu.html
      - https://github.com/sgl-project/sglang/issues/4778
    examples:
      - |
        ROCM available: True
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sgl_kernel/__init__.py", line 9, in <module>
            from sgl_kernel import common_ops
        ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
