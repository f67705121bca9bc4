id: mediapipe-package-shadowed
title: a local file or the source tree is imported in place of MediaPipe
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'partially initialized module ''mediapipe''|No module named ''mediapipe\.python\._framework_bindings''|''mediapipe'' is not a package'}
  - message: "module 'mediapipe' has no attribute 'solutions'"
    versions: {mediapipe: "<0.10.30"}
cause: >-
  Python searches the script's folder first. A script called `mediapipe.py`, or a clone of the repository, which has no
  compiled bindings, hides the installed package.
steps:
  - Rename your own `mediapipe.py`, and run from a folder that holds no `mediapipe` clone.
  - do: Install the package with `pip install mediapipe`; a copy of the repository has no compiled bindings.
    when: {message: _framework_bindings}
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/1928
  - https://github.com/google-ai-edge/mediapipe/issues/1997
  - https://github.com/google-ai-edge/mediapipe/issues/2954
examples:
  - |
    AttributeError: partially initialized module 'mediapipe' has no attribute 'solutions' (most likely due to a circular import)
counterexamples:
  - |
    AttributeError: module 'mediapipe' has no attribute 'solutions'
