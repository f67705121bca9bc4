id: executorch-export-api-removed
title: the script uses an export or quantization API that PyTorch has removed
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'cannot import name ''(capture_pre_autograd_graph|export_for_training)'' from ''torch|module ''torch\._?export'' has no attribute ''(capture_pre_autograd_graph|export_for_training)'''}
  - message: {regex: 'No module named ''torch\.ao\.quantization\.(quantize_pt2e|quantizer|pt2e)\b'}
unless:
  - frames: [{regex: '(site|dist)-packages[/\\]'}]
  - mentions: {regex: '\btorch(==| version:? ?)(1\.|2\.[0-4]\.)'}
cause: >-
  Older tutorials use entry points that have since been merged into `torch.export.export` or moved to torchao and
  ExecuTorch.
steps:
  - do: Call `torch.export.export(model, inputs)` in its place, adding `.module()` where a module is needed.
    unless: {message: {regex: 'torch\.ao'}}
  - do: >-
      Import `prepare_pt2e` and `convert_pt2e` from `torchao.quantization.pt2e.quantize_pt2e`, and `XNNPACKQuantizer`
      from `executorch.backends.xnnpack.quantizer.xnnpack_quantizer`.
    unless: {message: {regex: 'capture_pre_autograd_graph|export_for_training'}}
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/xnnpack/xnnpack-quantization.md
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-export.md
examples:
  - |
    ImportError: cannot import name 'capture_pre_autograd_graph' from 'torch._export'
  - |
    ModuleNotFoundError: No module named 'torch.ao.quantization.quantize_pt2e'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'torchao'
