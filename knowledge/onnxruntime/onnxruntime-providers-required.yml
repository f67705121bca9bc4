id: onnxruntime-providers-required
title: this ONNX Runtime version needs the execution providers to be named
runtime: onnxruntime
certainty: confirmed
match:
  - message: you are required to explicitly set the providers parameter
cause: >-
  A build with more than one provider refused to choose. The CPU package of 1.16.0 gained `AzureExecutionProvider`,
  so code that had worked there began to fail too. Version 1.16.1 dropped the check.
steps:
  - Pass `providers=["CPUExecutionProvider"]` to `InferenceSession`, with your GPU's provider first if you use one.
fixed_in: {onnxruntime: 1.16.1}
sources:
  - https://github.com/microsoft/onnxruntime/issues/17631
  - https://github.com/microsoft/onnxruntime/issues/16585
  - https://github.com/iomega/ms2query/issues/208
examples:
  - |
    ValueError: This ORT build has ['AzureExecutionProvider', 'CPUExecutionProvider'] enabled. Since ORT 1.9, you are required to explicitly set the providers parameter when instantiating InferenceSession.
counterexamples:
  - |
    ValueError: 'providers' and 'provider_options' should be the same length if both are given.
