id: litert-gpu-delegate-wrong-thread
title: LiteRT's GPU delegate runs on another thread than the one that created it
runtime: litert
certainty: confirmed
match:
  - message: GpuDelegate must run on the same thread where it was initialized
outranks: [litert-gpu-opencl-not-found]
cause: >-
  The delegate's OpenGL backend, which it uses when it cannot load OpenCL, is tied to the thread that set
  it up.
steps:
  - >-
    Create the delegate and the interpreter on the thread that runs inference, for example in one single-thread
    executor.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/delegates/gpu.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/delegates/gpu/delegate.cc
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to run on the given Interpreter: TfLiteGpuDelegate Invoke: GpuDelegate must run on the same thread where it was initialized.
counterexamples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: TfLiteGpuDelegate Init: Only identical batch dimension is supported
