id: mediapipe-linux-gl-libraries-missing
title: the Linux wheel needs OpenGL libraries, even to run on the CPU
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'lib(GLESv2\.so\.2|EGL\.so\.1|GL\.so\.1): cannot open shared object file'}
    context: mediapipe
cause: >-
  MediaPipe's library links EGL and OpenGL ES, and the OpenCV wheel that it depends on links OpenGL. Slim images and
  servers have none of them.
steps:
  - Install them with `apt-get install libegl1 libgles2 libgl1 libglib2.0-0`, or your distribution's equivalents.
sources:
  - https://pypi.org/project/mediapipe/1.5.0/
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/gpu_support.md
examples:
  - |
    Traceback (most recent call last):
      File "/app/venv/lib/python3.11/site-packages/mediapipe/tasks/python/core/mediapipe_c_bindings.py", line 70, in load_raw_library
        _shared_lib = ctypes.CDLL(absolute_lib_path)
    OSError: libGLESv2.so.2: cannot open shared object file: No such file or directory
counterexamples:
  - |
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
