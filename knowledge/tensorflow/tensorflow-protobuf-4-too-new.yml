id: tensorflow-protobuf-4-too-new
title: this old TensorFlow cannot be imported with protobuf 4 or later
runtime: tensorflow
certainty: confirmed
match:
  - message: {regex: 'Descriptors cannot (not )?be created directly'}
    frames: [{regex: 'tensorflow[/\\]core[/\\]\S+_pb2\.py'}]
cause: >-
  Older TensorFlow releases ship protobuf code from a generator that protobuf 4.21 stopped accepting, and set no upper
  limit on the protobuf version.
steps:
  - Run `pip install "protobuf<3.21"`, or move to a current TensorFlow.
sources:
  - https://github.com/tensorflow/tensorflow/issues/56266
  - https://github.com/tensorflow/tensorflow/issues/59665
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.8/site-packages/tensorflow/core/framework/tensor_shape_pb2.py", line 36, in <module>
        _descriptor.FieldDescriptor(
      File "/home/user/app/venv/lib/python3.8/site-packages/google/protobuf/descriptor.py", line 561, in __new__
        _message.Message._CheckCalledFromGeneratedFile()
    TypeError: Descriptors cannot not be created directly.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/api/service_pb2.py", line 36, in <module>
        _descriptor.FieldDescriptor(
    TypeError: Descriptors cannot be created directly.
