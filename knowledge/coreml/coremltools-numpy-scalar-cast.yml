id: coremltools-numpy-scalar-cast
title: coremltools makes a scalar from an array in a way NumPy 2.4 refuses
runtime: coreml
certainty: confirmed
match:
  - message: only 0-dimensional arrays can be converted to Python scalars
    frames: [{regex: '^_cast .*coremltools'}]
  - message: only 0-dimensional arrays can be converted to Python scalars
    context: {regex: 'converting ''(int|bool)'' op'}
cause: >-
  The PyTorch frontend calls `int()` on an array of one element, for example for `int(h * w)` in a traced
  model. NumPy had deprecated that, and 2.4 made it an error.
steps:
  - 'Convert with an older NumPy: `pip install "numpy<2.4"`.'
  - 'Use the development release, which has the fix: `pip install coremltools==9.1.dev1`.'
fixed_in: {coreml: "https://github.com/apple/coremltools/pull/2632"}
sources:
  - https://github.com/apple/coremltools/pull/2632
  - https://github.com/apple/coremltools/issues/2633
  - https://github.com/ultralytics/ultralytics/issues/25098
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/torch/ops.py", line 3048, in _cast
        res = mb.const(val=dtype(x.val), name=node.name)
    TypeError: only 0-dimensional arrays can be converted to Python scalars
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/fit.py", line 20, in fit
        total = float(values)
    TypeError: only 0-dimensional arrays can be converted to Python scalars
