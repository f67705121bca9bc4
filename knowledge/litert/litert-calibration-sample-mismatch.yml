id: litert-calibration-sample-mismatch
title: the representative dataset yields samples that do not fit the model's inputs
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Invalid input shapes: expected \d+ items got \d+ items|Cannot set tensor: |failed to prepare'}
    frames: [{regex: 'calibrator\.py'}]
outranks: [litert-input-tensor-mismatch, litert-conv-input-layout, litert-reshape-element-count, litert-shapes-not-broadcastable]
cause: >-
  Calibration resizes the model's inputs to each sample and runs it. The order of several inputs can differ from the
  original model's.
steps:
  - Yield one list per sample, with a `float32` array for each input, batch axis included.
  - For several inputs, yield a dictionary keyed by the signature's input names.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/performance/post_training_quantization.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/optimize/calibrator.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/tensorflow/lite/python/optimize/calibrator.py", line 136, in _feed_tensors
        self._calibrator.Prepare([list(s.shape) for s in input_array])
    ValueError: Invalid input shapes: expected 2 items got 1 items.
