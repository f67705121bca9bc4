id: tensorflow-macos-protobuf-mutex
title: TensorFlow 2.20 and PyArrow bring clashing protobuf versions into one process on macOS
runtime: tensorflow
certainty: suspected
match:
  - message: {regex: '\bmutex lock failed: Invalid argument'}
    mentions: {regex: '(?i)tensorflow|pyarrow|keras|\btf[ =-]*2\.20'}
  - message: 'RAW: Lock blocking'
    context: {regex: 'mutex\.cc ?: ?452'}
unless:
  - frames: [OrtEnv]
  # These clash with PyArrow in the same way, and another TensorFlow would not help.
  - mentions: {regex: '(?i)\btink\b|array[_-]record'}
  - mentions: None of PyTorch, TensorFlow >= 2.0, or Flax have been found
cause: >-
  Each embeds its own protobuf, and macOS makes them share one internal object whose mutex type differs between those
  versions. Either package may be imported indirectly. Swapping the imports only turns the abort into a hang.
steps:
  - do: Go back to TensorFlow 2.19.
    unless: {versions: {tensorflow: <2.20}}
  - Try another PyArrow version; 22.0.0 is suggested.
sources:
  - https://github.com/tensorflow/tensorflow/issues/98563
  - https://github.com/tensorflow/tensorflow/issues/99464
  - https://github.com/protocolbuffers/protobuf/issues/21686
  - https://github.com/apache/arrow/issues/40088
  - https://github.com/google-deepmind/gemma/pull/466
examples:
  - |
    % python -c "import tensorflow, pyarrow"
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
  - |
    % python -c "import pyarrow, tensorflow"
    [mutex.cc : 452] RAW: Lock blocking 0x600001a4c2b8   @
counterexamples:
  - |
    % node embed-with-onnxruntime.js
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
  - |
    % python -c "import tink, pyarrow"
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
