id: onnxruntime-java-environment-not-created
title: session options were created before the native library was loaded
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'No implementation found for .*ai\.onnxruntime\.OrtSession\$SessionOptions\.createOptions'}
cause: In old releases, creating `SessionOptions` does not load the native library, as `OrtEnvironment` does.
steps:
  - Call `OrtEnvironment.getEnvironment()` before creating `SessionOptions`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/16434
  - https://github.com/microsoft/onnxruntime/pull/16435
examples:
  - |
    java.lang.UnsatisfiedLinkError: No implementation found for long ai.onnxruntime.OrtSession$SessionOptions.createOptions(long)
