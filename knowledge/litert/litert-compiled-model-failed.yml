id: litert-compiled-model-failed
title: >-
  `CompiledModel` could not prepare the model for the chosen accelerator
runtime: litert
certainty: symptom
match:
  - message: {regex: 'Failed to compile model|Failed to create compiled model'}
    facts: {runtime: litert}
  - message: {regex: 'Failed to compile model|Failed to create compiled model'}
    type: LiteRtException
  - message: Some ops are not accelerated. Add kLiteRtHwAcceleratorCpu
cause: >-
  The exception is the same for every reason; the native log just before it has the real one. Without the CPU among
  the accelerators, one op that the others lack fails the whole model; Kotlin adds it by itself only beside a lone NPU.
steps:
  - do: >-
      Allow the CPU beside the accelerator, as in `CompiledModel.Options(Accelerator.GPU, Accelerator.CPU)`, so that it
      takes the remaining ops.
    unless: {mentions: {regex: 'Accelerator\.CPU'}}
  - do: >-
      Post the native log's lines from `litert` and `tflite` just before the exception, which name the op or the reason.
    unless: {facts: {pasted: logcat}}
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/litert/runtime/compiled_model.cc
  - https://github.com/google-ai-edge/LiteRT/issues/6999
  - https://github.com/google-ai-edge/LiteRT/issues/6517
examples:
  - |
    com.google.ai.edge.litert.LiteRtException: Failed to compile model
        at com.google.ai.edge.litert.CompiledModel.nativeCreateFromAsset(Native Method)
counterexamples:
  - |
    RuntimeError: Failed to compile model
