id: mediapipe-solution-options-lost
title: the built-in graph lost its calculators' options while it was loaded
runtime: mediapipe
certainty: suspected
match:
  - context: {regex: 'Output tensor range is required|Number of output side packets has to be same as number of packets'}
    mentions: {regex: 'solution_base\.py|mp\.solutions|mp_\w+\.[A-Z]'}
cause: >-
  Every calculator complains of missing options, although the graph is MediaPipe's own. It was reported on macOS with
  0.10.10 and 0.10.11, and to be gone in 0.10.13.
steps:
  - do: Install `mediapipe==0.10.21`, the last release that has the legacy Solutions, in a new environment.
    unless: {versions: {mediapipe: ">=0.10.13"}}
  - Install `mediapipe==0.10.9`, the last release before those reports, in a new environment.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/5168
  - https://github.com/google-ai-edge/mediapipe/issues/5240
examples:
  - |
    Traceback (most recent call last):
      File "/app/venv/lib/python3.10/site-packages/mediapipe/python/solution_base.py", line 248, in __init__
        self._graph = calculator_graph.CalculatorGraph(
    RuntimeError: ValidatedGraphConfig Initialization failed.
    ImageToTensorCalculator: ; RET_CHECK failure (mediapipe/calculators/tensor/image_to_tensor_calculator.cc:144) Output tensor range is required.
