id: mediapipe-windows-free-not-exported
title: this Windows wheel looks for a function that its library does not export
runtime: mediapipe
certainty: confirmed
match:
  - message: "function 'free' not found"
    mentions: {regex: '(?i)mediapipe'}
cause: >-
  The Python bindings of 0.10.30 looked up the C library's `free` in MediaPipe's own DLL, which works only on Linux and
  macOS.
steps:
  - Use another release than 0.10.30, such as `mediapipe==0.10.21`.
fixed_in: {mediapipe: 0.10.31}
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/6187
  - https://github.com/google-ai-edge/mediapipe/commit/e23d0ec4a
examples:
  - |
    Traceback (most recent call last):
      File "C:\app\venv\Lib\site-packages\mediapipe\tasks\python\core\mediapipe_c_bindings.py", line 74, in load_raw_library
        _shared_lib.free.argtypes = [ctypes.c_void_p]
    AttributeError: function 'free' not found
