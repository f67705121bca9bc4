id: coremltools-scripted-model
title: the model is scripted, and coremltools converts little of TorchScript's control flow
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'convert function for op \W?(len|dim|__is__|__isnot__|__contains__|raiseexception|uninitialized|unchecked_cast|format|isinstance)\W? not implemented|\(op_type: cond\) Input pred'}
  - type: KeyError
    frames: [{regex: '^_lower_graph_block .*coremltools'}]
  - type: [AssertionError, TypeError]
    frames: [{regex: '^_check_is_tensor .*coremltools'}]
  # A traced model that was saved and loaded again gives this warning too.
  - type: [ValueError, AssertionError, AttributeError, IndexError, KeyError, TypeError]
    frames: [{regex: 'coremltools[/\\]converters[/\\]mil[/\\]frontend[/\\]torch'}]
    mentions: ['Support for converting Torch Script Models is experimental', {regex: '(?i)jit\.script\b|scripted'}]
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
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/torchscript_utils.py
examples:
  - |
    RuntimeError: PyTorch convert function for op 'len' not implemented.
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/torchscript_utils.py", line 84, in _check_is_tensor
    TypeError: Type "Optional[int]" not supported
  - |
    I convert `torch.jit.script(model)`:

    Support for converting Torch Script Models is experimental. If possible you should use a traced model for conversion.
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/ops.py", line 120, in loop
    IndexError: list index out of range
counterexamples:
  - |
    NotImplementedError: PyTorch convert function for op 'unfold' not implemented.
  - |
    I convert `torch.jit.load("traced.pt")`:

    Support for converting Torch Script Models is experimental. If possible you should use a traced model for conversion.
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/ops.py", line 120, in view
    IndexError: list index out of range
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/torchscript_utils.py", line 124, in _lower_graph_block
    AssertionError: tensor value not consistent between torch ir and state_dict
