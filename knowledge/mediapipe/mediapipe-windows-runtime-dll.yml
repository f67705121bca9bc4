id: mediapipe-windows-runtime-dll
title: MediaPipe's native module cannot load its Visual C++ runtime
runtime: mediapipe
certainty: confirmed
match:
  - message: DLL load failed while importing _framework_bindings
  - message: DLL load failed
    context: _framework_bindings
cause: >-
  The wheel needs the Visual C++ runtime DLLs and does not include them. With 0.10.18 and 0.10.20, the import has
  been reported to fail even where they are installed.
steps:
  - do: Install the current Visual C++ redistributable (`vc_redist.x64.exe`), and restart Python.
    unless: {mentions: {regex: '(?i)vc_redist|redistributable'}}
  - do: Try `pip install mediapipe==0.10.14`, which was reported to load where 0.10.18 and 0.10.20 did not.
    unless: {versions: {mediapipe: "<=0.10.14"}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/troubleshooting.md
  - https://github.com/google-ai-edge/mediapipe/issues/1839
  - https://github.com/google-ai-edge/mediapipe/issues/5838
  - https://github.com/google-ai-edge/mediapipe/issues/5769
examples:
  - |
    ImportError: DLL load failed while importing _framework_bindings: The specified module could not be found.
counterexamples:
  - |
    ImportError: DLL load failed while importing cv2: The specified module could not be found.
