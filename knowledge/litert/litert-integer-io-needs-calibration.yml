id: litert-integer-io-needs-calibration
title: integer inputs and outputs need full integer quantisation, with calibration data
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'inference_input_type and inference_output_type must be tf\.float32|representative_dataset.? (is required|must be specified)'}
cause: >-
  The converter needs the range of every activation to make it an integer, and measures those by running the model on
  samples.
steps:
  - >-
    Set `converter.optimizations = [tf.lite.Optimize.DEFAULT]`, and `converter.representative_dataset` to a generator
    that yields a list of `float32` inputs for about 100 samples.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/performance/post_training_quantization.md
examples:
  - |
    ValueError: The inference_input_type and inference_output_type must be tf.float32.
