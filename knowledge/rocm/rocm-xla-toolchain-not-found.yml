id: rocm-xla-toolchain-not-found
title: XLA cannot find ROCm's device libraries or linker
runtime: rocm
certainty: confirmed
match:
  - message: {any: [bitcode module is required by this HLO module but was not found, unable to find ld.lld in PATH]}
  - message: JIT compilation failed
    context: {regex: 'bitcode module (is required by this HLO module but was )?not found'}
cause: >-
  TensorFlow and JAX compile GPU code at run time with ROCm's bitcode and linker. The path that the wheel or the image
  gives for them is wrong here, often because it names another ROCm version.
steps:
  - >-
    Set `ROCM_PATH=/opt/rocm` and `LLVM_PATH=/opt/rocm/llvm`, or the same paths under your own ROCm installation, even
    where an image already gives them a value.
sources:
  - https://github.com/ROCm/ROCm/issues/3835
  - https://github.com/ROCm/ROCm/issues/5998
examples:
  - |
    jax.errors.JaxRuntimeError: INTERNAL: unable to find ld.lld in PATH: No such file or directory
  - |
    E external/local_xla/xla/service/gpu/llvm_gpu_backend/gpu_backend_lib.cc:243] bitcode module is required by this HLO module but was not found at ./opencl.bc
    tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:FloorMod]
counterexamples:
  - |
    W tensorflow/compiler/xla/service/gpu/llvm_gpu_backend/gpu_backend_lib.cc:326] libdevice is required by this HLO module but was not found at ./libdevice.10.bc
    tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:FloorMod]
