id: coremltools-older-than-dependency
title: this coremltools is older than the installed NumPy or protobuf
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'module ''numpy'' has no attribute ''(bool|int|float|object|str|issubclass_)''|`np\.\w+` was removed in the NumPy 2|Descriptors cannot (not )?be created directly'}
    frames: [{regex: 'coremltools[/\\]'}]
  - message: {regex: 'Unsupported numpy type: (float32|int32|int64|bool)\b'}
unless:
  # From 8.0 on, the outdated code belongs to another package that coremltools calls.
  - message: {regex: 'numpy|NumPy|Descriptors'}
    versions: {coreml: ">=8.0"}
cause: >-
  Releases before 8.0 use names that NumPy has since removed, and carry generated code that only protobuf 3 accepts.
steps:
  - do: 'To keep this coremltools, run `pip install "protobuf<=3.20.1"`.'
    when: {message: Descriptors}
  - do: 'To keep this coremltools, run `pip install "numpy<2"`.'
    when: {message: removed in the NumPy 2}
  - Run `pip install -U coremltools`, and loosen any requirement that holds it back.
fixed_in: {coreml: "8.0"}
sources:
  - https://github.com/apple/coremltools/pull/2308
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
  - |
    coremltools==9.0

    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/_converters_entry.py", line 120, in convert
      File "/home/user/app/custom_ops.py", line 20, in roll
    AttributeError: module 'numpy' has no attribute 'int'
