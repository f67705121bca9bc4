id: litert-fft-length-not-power-of-two
title: LiteRT's FFT kernel takes only lengths that are powers of two
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'IsPowerOfTwo\(fft_length_data\[\d\]\) was not true'}
cause: >-
  TensorFlow accepts any `fft_length` and the converter does not check it, so the model fails only when it
  runs.
steps:
  - do: Make the number of mel bins a power of two, since the DCT behind MFCCs runs an FFT of twice that length.
    when: {mentions: {regex: '(?i)mfcc|\bdct\b'}}
  - do: Set `fft_length` to a power of two in `tf.signal.stft` or `tf.signal.rfft`, and convert again.
    unless: {settings: {fft_length: ['64', '128', '256', '512', '1024', '2048', '4096']}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/rfft2d.cc
  - https://github.com/tensorflow/tensorflow/issues/84171
examples:
  - |
    RuntimeError: tensorflow/lite/kernels/rfft2d.cc:121 IsPowerOfTwo(fft_length_data[1]) was not true.Node number 20 (RFFT2D) failed to prepare.
counterexamples:
  - |
    RuntimeError: tensorflow/lite/kernels/rfft2d.cc:215 NumDimensions(input) >= 2 was not true.Node number 20 (RFFT2D) failed to prepare.
