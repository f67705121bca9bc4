id: cuda-ptx-driver-too-old
title: the NVIDIA driver is too old for the toolkit that built this binary
runtime: cuda
certainty: confirmed
match:
  - message: {any: [PTX was compiled with an unsupported toolchain, cudaErrorUnsupportedPtxVersion, CUDA_ERROR_UNSUPPORTED_PTX_VERSION]}
cause: >-
  The binary carries GPU code from a CUDA toolkit newer than the installed driver can translate.
steps:
  - >-
    Update the NVIDIA driver until `nvidia-smi` shows at least the build's CUDA version, or use a build made with an
    older toolkit.
sources:
  - https://github.com/li-plus/chatglm.cpp/issues/12
  - https://github.com/ComputationalRadiationPhysics/cuda_memtest/issues/31
  - https://github.com/vllm-project/vllm/pull/28305
  - https://github.com/yerfor/GeneFacePlusPlus/issues/192
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    torch.AcceleratorError: CUDA error: the provided PTX was compiled with an unsupported toolchain.
  - |
    CUDA error 222 at /home/user/app/ggml/src/ggml-cuda.cu:5920: the provided PTX was compiled with an unsupported toolchain.
counterexamples:
  - |
    CUDA error: out of memory
      current device: 0, in function alloc at ggml-cuda.cu:320
    GGML_ASSERT: ggml-cuda.cu:60: !"CUDA error"
