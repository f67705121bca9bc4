id: mediapipe-solution-data-not-found
title: MediaPipe cannot find the graphs and models inside its own package
runtime: mediapipe
certainty: confirmed
match:
  - message: The path does not exist
    context: {regex: 'solution_base\.py|\.binarypb'}
cause: >-
  The legacy Solutions load `.binarypb` and `.tflite` files from `mediapipe/modules`. PyInstaller does not collect them,
  and on Windows a path with non-ASCII characters cannot be opened.
steps:
  - do: Build with `pyinstaller --collect-data mediapipe`.
    when: {mentions: {regex: '(?i)pyinstaller|py.to.exe|_MEI\d|\bexe\b'}}
  - Keep the environment or the app in a folder whose whole path is ASCII.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/2162
  - https://github.com/google-ai-edge/mediapipe/issues/2677
  - https://github.com/google-ai-edge/mediapipe/issues/4364
examples:
  - |
    Traceback (most recent call last):
      File "mediapipe\python\solutions\hands.py", line 114, in __init__
      File "mediapipe\python\solution_base.py", line 264, in __init__
    FileNotFoundError: The path does not exist.
counterexamples:
  - |
    FileNotFoundError: The path does not exist.
