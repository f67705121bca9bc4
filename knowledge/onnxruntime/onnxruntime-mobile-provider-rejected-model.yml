id: onnxruntime-mobile-provider-rejected-model
title: the NNAPI, Core ML or QNN provider could not compile the model
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: 'ResultCode: ANEURALNETWORKS_\w+|model_builder\.cc:\d+ .*ANEURALNETWORKS_'}
  - message: {regex: 'Error (compiling|in building plan for) model|Error executing model: Unable to compute the prediction|Failed to finalize QNN graph|Failed to create MLModel|Dynamic shape is not supported'}
    facts: {runtime: onnxruntime}
cause: >-
  These providers hand their part of the graph to the system's compiler, and a failure there is not retried on the CPU.
  NNAPI and QNN take no dynamic shapes, and Core ML only some.
steps:
  - do: Fix the input shapes with `python -m onnxruntime.tools.make_dynamic_shape_fixed`.
    unless: {mentions: make_dynamic_shape_fixed}
  - Create the session again without that provider, on the CPU or XNNPACK.
workaround_confirmed: false
sources:
  - https://github.com/microsoft/onnxruntime/issues/11073
  - https://github.com/microsoft/onnxruntime/issues/20782
  - https://github.com/microsoft/onnxruntime/issues/22439
  - https://github.com/microsoft/onnxruntime/issues/16224
examples:
  - |
    ai.onnxruntime.OrtException: Error code - ORT_FAIL - message: model_builder.cc:457 AddOperandFromPersistMemoryBuffer ResultCode: ANEURALNETWORKS_BAD_DATA
