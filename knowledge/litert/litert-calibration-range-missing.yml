id: litert-calibration-range-missing
title: calibration recorded no range for one of the model's tensors
runtime: litert
certainty: suspected
match:
  - message: {regex: 'Max and min for dynamic tensors should be recorded during calibration|Empty min/max for tensor'}
cause: >-
  A range is recorded only for tensors that the samples reach. An empty dataset reaches none, and a branch that never
  runs keeps its tensors without one.
steps:
  - Check that the representative dataset yields samples on every call, and that they reach each branch of the model.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/tools/optimize/quantize_model.cc
examples:
  - |
    RuntimeError: Max and min for dynamic tensors should be recorded during calibration: Failed for tensor input_1
