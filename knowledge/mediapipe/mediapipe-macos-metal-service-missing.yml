id: mediapipe-macos-metal-service-missing
title: this macOS wheel asks for the GPU service in a CPU graph
runtime: mediapipe
certainty: suspected
match:
  - message: Service is unavailable
    context: {regex: 'MetalHelper initWithCalculatorContext'}
cause: >-
  A detection calculator sets up Metal although the graph has no GPU service. A reporter bisected it to 1.0.1, for the
  hand and pose landmarkers.
steps:
  - Use `mediapipe==1.0.0` or `0.10.35`, which were reported to work.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/6356
examples:
  - |
    F0000 00:00:1788860000.120431 8812345 graph_service.h:139] Check failed: service_ Service is unavailable.
    *** Check failure stack trace: ***
        @        0x10b2f41c8  -[DrishtiMetalHelper initWithCalculatorContext:]
        @        0x10b0a2e10  mediapipe::api2::TensorsToDetectionsCalculator::Open()
