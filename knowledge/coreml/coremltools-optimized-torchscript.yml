id: coremltools-optimized-torchscript
title: the TorchScript model was frozen or optimised before the conversion
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Unknown value for constant: ScriptObject|Unknown value for constant: <torch\.(_C\.)?ScriptObject'}
  - message: {regex: '''torch\._C\.Node'' object has no attribute ''ival'''}
    mentions: {regex: '(?i)core ?ml'}
cause: >-
  `optimize_for_mobile` and `torch.jit.freeze` put packed weights and other objects into the graph as constants, which
  coremltools cannot read.
steps:
  - >-
    Convert the plain result of `torch.jit.trace`, before any `optimize_for_mobile` or `torch.jit.freeze`; an export
    script may apply them first.
sources:
  - https://github.com/apple/coremltools/issues/1237
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/ops/defs/iOS15/control_flow.py
examples:
  - |
    ValueError: Unknown value for constant: ScriptObject <__torch__.torch.classes.xnnpack.LinearOpContext>
  - |
    While converting to Core ML:

    AttributeError: 'torch._C.Node' object has no attribute 'ival'
counterexamples:
  - |
    AttributeError: 'torch._C.Node' object has no attribute 'ival'
