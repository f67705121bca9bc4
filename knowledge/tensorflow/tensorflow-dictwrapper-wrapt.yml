id: tensorflow-dictwrapper-wrapt
title: TensorFlow's dictionary wrapper clashes with `wrapt`'s C extension
runtime: tensorflow
certainty: confirmed
match:
  - message: this __dict__ descriptor does not support '_DictWrapper' objects
cause: >-
  Reading the `__dict__` of TensorFlow's `_DictWrapper` fails with `wrapt`'s C extension, mostly since `wrapt` 1.15.
  Python 3.12 and `typing_extensions` 4.6 read it in `isinstance` checks.
steps:
  - Set the environment variable `WRAPT_DISABLE_EXTENSIONS=true` before Python starts.
  - do: Go back to `wrapt` 1.14.1, which helps on Python 3.11 and earlier.
    unless: {context: {regex: '(?i)python3\.?1[2-9]'}}
sources:
  - https://github.com/tensorflow/tensorflow/issues/59869
  - https://github.com/tensorflow/tensorflow/issues/63548
  - https://github.com/GrahamDumpleton/wrapt/issues/231
  - https://github.com/python/typing_extensions/issues/216
  - https://github.com/secondmind-labs/trieste/issues/889
examples:
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/inspect.py", line 1793, in _check_instance
        instance_dict = object.__getattribute__(obj, "__dict__")
    TypeError: this __dict__ descriptor does not support '_DictWrapper' objects
counterexamples:
  - |
    TypeError: '_DictWrapper' object is not callable
