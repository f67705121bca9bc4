id: iree-gpu-code-for-other-chip
title: the module's GPU code was compiled for another chip or a newer driver
runtime: iree
certainty: suspected
match:
  - message: {regex: '(HIP|CUDA|ROCm) driver error \W(hipErrorNoBinaryForGpu|hipErrorSharedObjectInitFailed|hipErrorInvalidImage|CUDA_ERROR_(INVALID_PTX|NO_BINARY_FOR_GPU|UNSUPPORTED_PTX_VERSION))'}
  - message: {regex: 'CUDA error ''CUDA_ERROR_(INVALID_PTX|NO_BINARY_FOR_GPU|UNSUPPORTED_PTX_VERSION)'' \(\d+\): '}
  - message: mismatched target chip
unless:
  # The hint about the chip is added to every failure to load a module.
  - message: {regex: 'hipError(OutOfMemory|IllegalAddress)|CUDA_ERROR_(OUT_OF_MEMORY|ILLEGAL_ADDRESS)'}
outranks: [cuda-no-kernel-image, rocm-no-code-object]
cause: >-
  A module holds machine code for one AMD architecture, or PTX for one minimum NVIDIA architecture. The driver checks
  that only when the module loads.
steps:
  - do: Compile for the architecture that `rocm_agent_enumerator` prints on the machine that runs the module.
    unless: {message: CUDA}
  - do: Compile for an architecture no newer than the one that `nvidia-smi --query-gpu=compute_cap --format=csv` prints.
    when: {message: CUDA}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-rocm.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-cuda.md
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/drivers/cuda/native_executable.c
examples:
  - |
    runtime/src/iree/hal/drivers/hip/native_executable.c:309: INTERNAL; HIP driver error 'hipErrorNoBinaryForGpu' (209): no kernel image is available for execution on the device; while invoking native function hal.executable.create
  - |
    runtime/src/iree/hal/drivers/cuda/native_executable.c:380: FAILED_PRECONDITION; CUDA error 'CUDA_ERROR_INVALID_PTX' (218): a PTX JIT compilation failed; cuModuleLoadDataEx; while invoking native function hal.executable.create
counterexamples:
  - |
    RuntimeError: HIP error: no kernel image is available for execution on the device
  - |
    runtime/src/iree/hal/drivers/hip/native_executable.c:463: RESOURCE_EXHAUSTED; HIP driver error 'hipErrorOutOfMemory' (2): out of memory; hipModuleLoadDataEx; mismatched target chip? missing/wrong bitcode directory?; while invoking native function hal.executable.create
