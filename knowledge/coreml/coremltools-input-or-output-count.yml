id: coremltools-input-or-output-count
title: '`inputs` or `outputs` does not list one entry for each traced tensor'
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Number of TorchScript inputs \(\d+\) must match the user provided inputs|Number of outputs provided, \d+, do not match the number of outputs detected'}
cause: >-
  The lists are matched to the traced graph by position. Nested outputs are flattened, so a model that also returns
  hidden states or a cache has many.
steps:
  - do: Give `inputs` one `ct.TensorType` for each example tensor passed to `torch.jit.trace`, in the same order.
    unless: {message: 'outputs provided'}
  - do: Trace a wrapper that returns only the tensors that you name in `outputs`; nested tuples count tensor by tensor.
    unless: {message: 'TorchScript inputs'}
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/converter.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/internal_graph.py
examples:
  - |
    ValueError: Number of outputs provided, 1, do not match the number of outputs detected in the model, 4.
