id: xla-cudnn-version-mismatch
title: the loaded cuDNN is too old for this wheel, or another major version
runtime: xla
certainty: confirmed
match:
  - message: {regex: 'Loaded runtime CuDNN library: .{1,60} but source was compiled with'}
  # The exception itself names no version, and has other causes too.
  - message: {regex: '(?i)DNN library|dnn implementation|convolution algorithm|cudnn|dnn_support|Graph execution error'}
    context: {regex: 'Loaded runtime CuDNN library: .{1,60} but source was compiled with'}
cause: >-
  JAX and TensorFlow need a cuDNN with the major version that they were built with, and at least its minor version.
  Another package's cuDNN, or one on `LD_LIBRARY_PATH`, was loaded.
steps:
  - do: Install the framework with its own CUDA extra for `pip` in a fresh environment, which brings a cuDNN that fits.
    unless: {facts: {os: windows}}
  - >-
    Install a cuDNN with the same major version, and at least the minor version, that follows "compiled with" in the
    log.
sources:
  - https://github.com/jax-ml/jax/issues/16901
  - https://github.com/tensorflow/tensorflow/issues/60913
  - https://github.com/jthlab/phlash/issues/31
examples:
  - |
    2023-08-01 09:30:12.445120: E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:427] Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.9.1.  CuDNN library needs to have matching major version and equal or higher minor version.
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 3, in <module>
        jnp.ones(3)
    jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.
counterexamples:
  - |
    2024-07-24 09:30:12.445120: E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:455] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 3, in <module>
        jnp.ones(3)
    jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.
