id: coremltools-input-freed-without-gil
title: coremltools frees a prediction's NumPy input on another thread, without the GIL
runtime: coreml
certainty: suspected
match:
  - frames: [PybindCompatibleArray, MLFeatureValue]
  - frames: [{regex: 'PybindCompatibleArray (\.cxx_destruct|dealloc)'}]
  - frames: [{regex: '_?PyObject_Free|_Py_Dealloc|array_dealloc'}]
    mentions: {regex: 'MLE5ExecutionStream\.resetQueue|MLE5InputPortBinder reset|resetAfterLingering'}
  - type: [SIGSEGV, EXC_BAD_ACCESS]
    context: [MLE5ExecutionStream.resetQueue, {regex: 'PyObject_Free|PybindCompatibleArray'}]
  - message: dec_ref() is being called while the GIL is either not held or invalid
    mentions: {regex: 'MLE5ExecutionStream|PybindCompatibleArray|coremlpython'}
cause: >-
  Core ML releases a prediction's inputs about a second later, on its own queue, and coremltools then
  drops the NumPy array there without the GIL, which damages Python's heap. Two independent pull requests
  come to this conclusion.
steps:
  - Pass float32 arrays, and keep your own reference to them for a few seconds after `predict`.
sources:
  - https://github.com/apple/coremltools/pull/2827
  - https://github.com/apple/coremltools/pull/2829
examples:
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

    Thread 4 Crashed::  Dispatch queue: com.apple.coreml.MLE5ExecutionStream.resetQueue
    0   libpython3.12.dylib   0x1051c2a10 _PyObject_Free + 44
    1   libcoremlpython.so    0x10a01b3c4 -[PybindCompatibleArray .cxx_destruct] + 36
    2   CoreML                0x1905d1120 -[MLFeatureValue dealloc] + 64
    3   CoreML                0x1906c0a88 -[MLE5InputPortBinder reset] + 52
counterexamples:
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

    Thread 0 Crashed::  Dispatch queue: com.apple.main-thread
    0   libpython3.12.dylib   0x1051c2a10 _PyObject_Free + 44
    1   libpython3.12.dylib   0x1052d0f00 Py_FinalizeEx + 212
