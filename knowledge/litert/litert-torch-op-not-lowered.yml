id: litert-torch-op-not-lowered
title: the PyTorch converter has no lowering for one of the model's operators
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Lowering not found: (?P<op>[\w.]+)'}
cause: The converter covers most Core ATen operators, and decomposes others into them. This one is neither.
steps:
  - Replace `{op}` in the model; `litert_torch.debug.find_culprits(model, args)` shows the code that uses it.
sources:
  - https://github.com/google-ai-edge/litert-torch/blob/main/litert_torch/backend/export.py
  - https://github.com/google-ai-edge/litert-torch/blob/main/docs/pytorch_converter/README.md
examples:
  - |
    RuntimeError: Lowering not found: aten._fft_r2c.default
