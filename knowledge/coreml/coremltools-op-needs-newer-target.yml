id: coremltools-op-needs-newer-target
title: an op of the model is newer than the default deployment target
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'No available version for \w+ in the (coremltools\.)?target\.\w+ opset'}
cause: >-
  Without a target, an ML Program is built for iOS 15 and a neural network for iOS 13. Quantized activations need iOS
  17.
steps:
  - do: >-
      Set the target in `CoreMLBackend.generate_compile_specs(minimum_deployment_target=...)`, and pass the result to
      `CoreMLPartitioner(compile_specs=...)`.
    when: {facts: {runtime: executorch}}
  - do: 'Drop `convert_to="neuralnetwork"` and save as `.mlpackage`: targets from iOS 15 exist only for ML Programs.'
    when: {message: {regex: 'target\.iOS1[34] opset'}}
  - do: Pass the target that the error names to `ct.convert`; the model will then not load on older systems.
    look_further: true
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/ops/helper.py
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/coreml/overview.md
examples:
  - |
    ValueError: No available version for quantize in the coremltools.target.iOS15 opset. Please update the minimum_deployment_target to at least coremltools.target.iOS17
