id: xla-libdevice-not-found
title: XLA cannot find the CUDA toolkit's `libdevice`
runtime: xla
certainty: confirmed
match:
  - message: {any: [libdevice not found at, libdevice is required by this HLO module but was not found]}
  - message: {any: [JIT compilation failed, Graph execution error]}
    context: {any: ["error: Can't find libdevice directory", libdevice not found at, libdevice is required by this HLO module]}
  - message: Can't find libdevice directory
    context: JIT compilation failed
cause: >-
  XLA compiles GPU code at run time and needs `nvvm/libdevice` from the CUDA toolkit, which is in none of the few
  folders that it searches. Despite its message, it does not read `CUDA_DIR`.
steps:
  - >-
    Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=FOLDER`, where the folder contains `nvvm/libdevice`, or link your toolkit at
    one of the searched paths.
sources:
  - https://github.com/jax-ml/jax/issues/989
  - https://github.com/jax-ml/jax/issues/4452
  - https://github.com/tensorflow/tensorflow/issues/57055
examples:
  - |
    jaxlib.xla_extension.XlaRuntimeError: INTERNAL: libdevice not found at ./libdevice.10.bc
  - |
    error: Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 8, in <module>
        tf.math.sigmoid(x)
    tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Sigmoid]
counterexamples:
  - |
    2023-05-02 11:20:41.101010: W tensorflow/compiler/xla/service/gpu/nvptx_helper.cc:56] Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice. This may result in compilation or runtime failures, if the program we try to run uses routines from libdevice.
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 8, in <module>
        model.fit(x, y)
    ValueError: Shapes (None, 1) and (None, 10) are incompatible
