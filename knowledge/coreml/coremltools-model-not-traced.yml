id: coremltools-model-not-traced
title: '`ct.convert` got a module or checkpoint that was never traced'
runtime: coreml
certainty: confirmed
match:
  - message: {regex: '(?i)model must either be a (TorchScript object|PyTorch \.pt or \.pth file|\.pt or \.pth file)'}
  - message: {regex: 'PytorchStreamReader failed locating file constants\.pkl'}
    frames: ['coremltools']
unless:
  # A traced function is refused too, and so is an exported program when PyTorch is too old for coremltools.
  - message: {regex: 'ScriptFunction|(?i:received): .{0,60}ExportedProgram'}
cause: >-
  The converter needs a graph. A `.pt` or `.pth` path is accepted only if `torch.jit.save` wrote it; a checkpoint
  holds weights alone, and is not damaged.
steps:
  - Build the model, load its weights, and convert `torch.jit.trace(model.eval(), example_input)`.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/load.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-tracing.md
  - https://github.com/apple/coremltools/issues/1394
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/load.py", line 120, in _torchscript_from_spec
    RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found
  - |
    TypeError: Model must either be a TorchScript object (or .pt or .pth file) or an ExportedProgram object (if using torch.export based API), received: <class '__main__.Net'>
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/serve.py", line 120, in load
    RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found
  - |
    TypeError: Model must either be a TorchScript object (or .pt or .pth file) or an ExportedProgram object (if using torch.export based API), received: <class 'torch.jit.ScriptFunction'>
  - |
    TypeError: Model must either be a TorchScript object (or .pt or .pth file) or an ExportedProgram object (if using torch.export based API), received: <class 'torch.export.exported_program.ExportedProgram'>
