id: mediapipe-protobuf-mismatch
title: the installed protobuf is not the version that this MediaPipe needs
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'cannot import name ''(builder|runtime_version)'' from ''google\.protobuf|Descriptors cannot (not )?be created directly|object has no attribute ''GetPrototype''|FieldDescriptor'' object has no attribute ''label'''}
    frames: [{regex: 'mediapipe[/\\]'}]
  # protobuf 5 prints the graph in a form that MediaPipe's own parser refuses.
  - message: {regex: '^Failed to parse: node \{'}
    mentions: {regex: 'solution_base\.py|(?i:face_?mesh)|ImagePropertiesCalculator'}
unless:
  - frames: [{regex: 'tensorflow[/\\]core[/\\]'}]
cause: >-
  Releases up to 0.10.21 contain generated protobuf code, which works only within one range of versions; another package
  often moves protobuf out of it. From 0.10.30 on, the package does not need protobuf.
steps:
  - do: Run `pip install "protobuf>=3.20,<3.21"`.
    when: [{message: Descriptors cannot}, {versions: {mediapipe: "<0.10.13"}}]
    unless: {versions: {mediapipe: ">=0.10.13"}}
  - do: Run `pip install "protobuf>=4.25.3,<5"`, the range of MediaPipe 0.10.13 to 0.10.21.
    unless: [{message: Descriptors cannot}, {versions: {mediapipe: "<0.10.13"}}]
  - Give MediaPipe an environment of its own, apart from packages that pin another protobuf.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/4626
  - https://github.com/google-ai-edge/mediapipe/issues/3379
  - https://github.com/google-ai-edge/mediapipe/blob/v0.10.13/requirements.txt
  - https://github.com/nicofdga/DZ-FaceDetailer/issues/26
  - https://github.com/google-ai-edge/mediapipe/commit/ff3b05561
examples:
  - |
    RuntimeError: Failed to parse: node {
      calculator: "ImagePropertiesCalculator"
  - |
    Traceback (most recent call last):
      File "/app/venv/lib/python3.9/site-packages/mediapipe/framework/formats/detection_pb2.py", line 5, in <module>
        from google.protobuf.internal import builder as _builder
    ImportError: cannot import name 'builder' from 'google.protobuf.internal'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/app/orders_pb2.py", line 5, in <module>
        from google.protobuf.internal import builder as _builder
    ImportError: cannot import name 'builder' from 'google.protobuf.internal'
