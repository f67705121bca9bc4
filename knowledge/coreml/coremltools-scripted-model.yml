id: coremltools-scripted-model
title: the model is scripted, and coremltools converts little of TorchScript's control flow
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'convert function for op \W?(len|dim|__is__|__isnot__|__contains__|raiseexception|uninitialized|unchecked_cast|format|isinstance)\W? not implemented|\(op_type: cond\) Input pred'}
  - type: [KeyError, AssertionError]
    frames: [{regex: '^(_lower_graph_block|_check_is_tensor) .*coremltools'}]
  - type: [ValueError, AssertionError, AttributeError, IndexError, KeyError, TypeError]
    frames: [{regex: 'coremltools[/\\]converters[/\\]mil[/\\]frontend[/\\]torch'}]
    mentions: 'Support for converting Torch Script Models is experimental'
outranks: [coremltools-torch-op-not-implemented]
cause: >-
  Support for `torch.jit.script` is experimental. Scripted code keeps its branches, lists, optional values and
  attribute look-ups, which tracing would have resolved.
steps:
  - Convert `torch.jit.trace(model.eval(), example)` or a `torch.export` program in place of the scripted model.
  - Remove `@torch.jit.script` from the model's own functions, which stay scripted inside a trace.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/issues/1504
  - https://github.com/apple/coremltools/issues/1400
  - https://github.com/apple/coremltools/issues/2100
  - https://github.com/apple/coremltools/issues/1991
  - https://github.com/apple/coremltools/issues/1496
examples:
  - |
    RuntimeError: PyTorch convert function for op 'len' not implemented.
counterexamples:
  - |
    NotImplementedError: PyTorch convert function for op 'unfold' not implemented.
