id: coremltools-older-than-dependency
title: this coremltools is older than the installed NumPy or protobuf
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'module ''numpy'' has no attribute ''(bool|int|float|object|str|issubclass_)''|`np\.\w+` was removed in the NumPy 2|Descriptors cannot (not )?be created directly'}
    frames: [{regex: 'coremltools[/\\]'}]
  - message: {regex: 'Unsupported numpy type: (float32|int32|int64|bool)\b'}
cause: Old releases set no upper limit on NumPy and protobuf, and use names that those have since removed.
steps:
  - Run `pip install -U coremltools`, and loosen any requirement that holds it back.
sources:
  - https://github.com/apple/coremltools/issues/1499
  - https://github.com/DeepVAC/deepvac/issues/111
  - https://github.com/apple/coremltools/blob/main/setup.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/proto/Model_pb2.py", line 120, in <module>
    TypeError: Descriptors cannot not be created directly.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 120, in main
    AttributeError: module 'numpy' has no attribute 'bool'
