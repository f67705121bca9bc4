id: coremltools-dict-output
title: the traced model returns a dict, which Core ML cannot output
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'convert function for op \W?dictconstruct\W? not implemented'}
outranks: [coremltools-torch-op-not-implemented]
cause: >-
  Torchvision's segmentation models and Transformers' models return dicts, which `torch.jit.trace(strict=False)` lets
  through.
steps:
  - >-
    Wrap the model in a module whose `forward` returns a tensor or a tuple, such as `self.model(x)["out"]`, and trace
    that.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/convert-a-pytorch-segmentation-model.md
examples:
  - |
    NotImplementedError: PyTorch convert function for op 'dictconstruct' not implemented.
counterexamples:
  - |
    NotImplementedError: PyTorch convert function for op 'unfold' not implemented.
