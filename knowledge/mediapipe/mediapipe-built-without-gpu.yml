id: mediapipe-built-without-gpu
title: this MediaPipe build has no GPU support
runtime: mediapipe
certainty: confirmed
match:
  - message: GPU processing is disabled in build flags
cause: GPU code is left out by `MEDIAPIPE_DISABLE_GPU`, which is how the Windows packages are built.
steps:
  - Use the CPU delegate.
  - do: Build without `--define MEDIAPIPE_DISABLE_GPU=1`, with the OpenGL ES development packages installed.
    when: {facts: {os: linux, install: source}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/calculators/image/image_clone_calculator.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/gpu_support.md
examples:
  - |
    NotImplementedError: ValidatedGraphConfig Initialization failed.
    ImageCloneCalculator: GPU processing is disabled in build flags
