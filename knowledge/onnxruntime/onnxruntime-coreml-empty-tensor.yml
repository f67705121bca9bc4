id: onnxruntime-coreml-empty-tensor
title: a tensor inside the model is empty for this input, which the Core ML provider cannot run
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'has zero elements\. This is not supported by the CoreML EP'}
cause: >-
  The provider takes nodes with dynamic shapes when the session is created, before it knows their sizes. An empty cache
  on the first step, or a frame without detections, then fails.
steps:
  - do: Set the provider's `RequireStaticInputShapes` option to `1`, which leaves the nodes with dynamic shapes on the CPU.
    unless: {versions: {onnxruntime: "<1.21"}}
  - Cut post-processing such as non-maximum suppression out of the model, or run this model on the CPU provider.
workaround_confirmed: false
sources:
  - https://github.com/microsoft/onnxruntime/pull/16915
  - https://github.com/microsoft/onnxruntime/issues/14212
  - https://github.com/pagarcia/sam2-onnx-cpp/issues/3
examples:
  - |
    RuntimeError: Input (past) has a dynamic shape ({-1,64}) but the runtime shape ({0,64}) has zero elements. This is not supported by the CoreML EP.
counterexamples:
  - |
    ValueError: the array has zero elements.
