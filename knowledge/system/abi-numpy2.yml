id: abi-numpy2
title: a module built for NumPy 1 was loaded with NumPy 2
runtime: system
certainty: confirmed
match:
  - message: {any: [compiled using NumPy 1.x cannot be run in, _ARRAY_API not found]}
  - message: {any: [Numpy is not available, {regex: 'numpy\._?core\.\w+ failed to import'}]}
    context: {any: [compiled using NumPy 1.x cannot be run in, _ARRAY_API not found]}
  - message: Numpy is not available
    mentions: {any: [compiled using NumPy 1.x cannot be run in, _ARRAY_API not found, {regex: '(?i)numpy(==| +|-)2\.\d'}]}
cause: >-
  NumPy 2 changed its binary interface, so modules compiled against NumPy 1 cannot use it. PyTorch supports NumPy 2 from
  2.3.0, though Windows wheels were still reported failing at 2.4.0.
steps:
  - Run `pip install "numpy<2"`, or upgrade the module named last in the traceback.
sources:
  - https://github.com/pytorch/pytorch/issues/132179
  - https://github.com/pytorch/pytorch/issues/107302
  - https://github.com/pytorch/pytorch/issues/135013
  - https://github.com/pytorch/vision/issues/8531
examples:
  - |
    A module that was compiled using NumPy 1.x cannot be run in
    NumPy 2.1.3 as it may crash. To support both 1.x and 2.x
    versions of NumPy, modules must be compiled with NumPy 2.0.

    Traceback (most recent call last):  File "/home/user/app/main.py", line 1, in <module>
        import cv2
    AttributeError: _ARRAY_API not found
  - |
    /home/user/app/main.py:3: UserWarning: Failed to initialize NumPy: _ARRAY_API not found
    Traceback (most recent call last):
      File "/home/user/app/main.py", line 4, in <module>
        print(scores.numpy())
    RuntimeError: Numpy is not available
counterexamples:
  - |
    /home/user/app/main.py:3: UserWarning: Failed to initialize NumPy: _ARRAY_API not found
    Traceback (most recent call last):
      File "/home/user/app/main.py", line 9, in <module>
        layer = config["layers"]
    KeyError: 'layers'
  - |
    /home/user/app/main.py:3: UserWarning: Failed to initialize NumPy: No module named 'numpy'
    RuntimeError: Numpy is not available
