id: litert-gpu-delegate-rejected-model
title: the GPU delegate could not build or run this model on this device
runtime: litert
certainty: symptom
match:
  - message: {regex: 'TfLiteGpuDelegate (Init|Prepare|Invoke):|TfLiteMetalDelegate (Init|Prepare|Invoke)|\(TfLite(GpuDelegate(V2)?|MetalDelegate)\) failed to (prepare|invoke)'}
  - message: {regex: '(Failed to apply|Error applying) delegate'}
    mentions: {regex: '(?i)gpu.?delegate'}
cause: >-
  Ops that the delegate does not know stay on the CPU, but a failure in those that it accepted is fatal. It needs
  tensors of at most four dimensions that share one batch size, and a working OpenCL or OpenGL ES 3.1 driver.
steps:
  - do: Test on a physical device, since emulators seldom have the GPU features that the delegate needs.
    when: {facts: {host: [emulator, simulator]}}
  - do: Convert the model with a batch size of 1, and keep it as the first axis of every tensor.
    when: {context: {regex: '(?i)batch (size mismatch|dimension)'}}
  - Catch the error, and create the interpreter again without the GPU delegate.
  - do: Find the ops at fault with `tf.lite.experimental.Analyzer.analyze(model_path=..., gpu_compatibility=True)`.
    look_further: true
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/performance/gpu.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/delegates/gpu/common/model.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/analyzer.py
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: TfLiteGpuDelegate Init: Batch size mismatch, expected 1 but got 16
counterexamples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: NN API returned error ANEURALNETWORKS_BAD_DATA at line 1131 while adding operation.
