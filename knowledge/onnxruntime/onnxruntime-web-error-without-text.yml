id: onnxruntime-web-error-without-text
title: the web build dropped the text of a native error
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: 'failed to call OrtRun\(\)\. error code = \d+|Can''t create a session\.?$'}
  - message: {regex: '^(Uncaught (\(in promise\) )?)?(Error: )?\d{6,10}$'}
    facts: {runtime: onnxruntime}
cause: >-
  Releases before 1.16 report only a code, and a C++ exception reaches JavaScript as its address. A number in the
  billions suggests that the 4 GB of memory ran out.
steps:
  - do: Compare each input's type and shape with the model's, since code 2 means an invalid argument.
    when: {message: {regex: 'error code = 2\b'}}
  - Run the same model and inputs with Python's `onnxruntime`, which prints the whole error.
sources:
  - https://github.com/microsoft/onnxruntime/issues/9453
  - https://github.com/microsoft/onnxruntime/issues/17964
  - https://github.com/microsoft/onnxruntime/issues/26615
examples:
  - |
    Error: failed to call OrtRun(). error code = 2.
counterexamples:
  - |
    Error: Can't create a session. ERROR_CODE: 7, ERROR_MESSAGE: Failed to load model because protobuf parsing failed.
