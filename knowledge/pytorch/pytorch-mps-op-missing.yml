id: pytorch-mps-op-missing
title: PyTorch has no Apple GPU kernel for this operator
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'operator .(?P<op>[\w:.]+). is not current(ly)? implemented for the MPS device'}
  - message: {regex: 'is not current(ly)? implemented for the MPS device'}
cause: >-
  This PyTorch version does not implement the operator for the MPS device.
steps:
  - Set `PYTORCH_ENABLE_MPS_FALLBACK=1` before Python starts, so that the operator runs on the CPU.
  - Try a newer PyTorch, which may have `{op}`.
  - Run the model on the CPU.
sources:
  - https://github.com/pytorch/pytorch/issues/77764
  - https://github.com/pytorch/pytorch/issues/77754
  - https://github.com/invoke-ai/InvokeAI/pull/232
examples:
  - |
    NotImplementedError: The operator 'aten::upsample_bicubic2d.out' is not currently implemented for the MPS device.
  - |
    NotImplementedError: The operator 'aten::cumsum.out' is not current implemented for the MPS device.
counterexamples:
  - |
    RuntimeError: operator torchvision::nms does not exist
