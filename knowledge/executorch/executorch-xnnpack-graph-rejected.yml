id: executorch-xnnpack-graph-rejected
title: XNNPACK refuses a node of the delegated graph while the model loads
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'Failed to (create|define) .{1,60}with code: xnn_status_(invalid|unsupported)_parameter'}
  - message: {regex: 'Init failed for backend XnnpackBackend|compi?leModel failed|0x:?1\b'}
    context: {regex: 'Failed to (create|define) .{1,60}with code: xnn_status_(invalid|unsupported)_parameter'}
cause: >-
  The partitioner does not check all that XNNPACK does. The known cases are in quantized models: per-tensor weights
  under dynamic quantization, and a slice whose input and output have different zero points.
steps:
  - do: Quantize with `get_symmetric_quantization_config(is_per_channel=True)`, which dynamic quantization needs.
    when: {settings: {is_dynamic: "True"}}
    unless: {settings: {is_per_channel: "True"}}
  - do: >-
      Leave the operator named in the error out of quantization, and run calibration data through the model before
      `convert_pt2e`.
    when: {mentions: {regex: '(?i)quantiz'}}
  - Build the runtime with `-DCMAKE_BUILD_TYPE=Debug`, in which XNNPACK logs the parameter that it refuses.
sources:
  - https://github.com/pytorch/executorch/issues/8830
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/xnnpack/known-issues.md
  - https://github.com/pytorch/executorch/blob/main/backends/xnnpack/runtime/XNNCompiler.cpp
examples:
  - |
    E 00:00:00.004100 executorch:XNNCompiler.cpp:120] Failed to create static slice node 12 with code: xnn_status_invalid_parameter
counterexamples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Backend XnnpackBackend is not registered.
