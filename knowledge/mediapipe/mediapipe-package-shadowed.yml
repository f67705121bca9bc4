id: mediapipe-package-shadowed
title: a local file or the source tree is imported in place of MediaPipe
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'partially initialized module ''mediapipe''|No module named ''mediapipe\.python\._framework_bindings''|''mediapipe'' is not a package'}
  - message: "module 'mediapipe' has no attribute 'solutions'"
    versions: {mediapipe: "<0.10.30"}
unless:
  # The installed package was found, and has no bindings for this Python or processor.
  - message: _framework_bindings
    frames: [{regex: '(site|dist)-packages[/\\]mediapipe[/\\]'}]
cause: >-
  Python searches the script's folder first. A script called `mediapipe.py`, or a clone of the repository, which has no
  compiled bindings, hides the installed package.
steps:
  - Rename your own `mediapipe.py`, and run from a folder that holds no `mediapipe` clone.
  - do: Run `pip install mediapipe==0.10.21`, the last release with these bindings; a copy of the repository has none.
    when: {message: _framework_bindings}
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/1928
  - https://github.com/google-ai-edge/mediapipe/issues/1340
  - https://github.com/google-ai-edge/mediapipe/issues/1997
  - https://github.com/google-ai-edge/mediapipe/issues/2954
examples:
  - |
    AttributeError: partially initialized module 'mediapipe' has no attribute 'solutions' (most likely due to a circular import)
  - |
    Traceback (most recent call last):
      File "/home/user/mediapipe/mediapipe/python/__init__.py", line 17, in <module>
        from mediapipe.python._framework_bindings import resource_util
    ModuleNotFoundError: No module named 'mediapipe.python._framework_bindings'
counterexamples:
  - |
    AttributeError: module 'mediapipe' has no attribute 'solutions'
  - |
    Traceback (most recent call last):
      File "/app/venv/lib/python3.9/site-packages/mediapipe/python/__init__.py", line 17, in <module>
        from mediapipe.python._framework_bindings import resource_util
    ModuleNotFoundError: No module named 'mediapipe.python._framework_bindings'
