id: litert-model-file-empty
title: the model file is empty
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Mmap of ''\d+'' at offset ''0'' failed with error ''22''|mmap of size 0 requested'}
cause: >-
  A file of no bytes cannot be mapped, which older releases report as `errno` 22. `wget -q -O` leaves such a file when
  the download fails.
steps:
  - >-
    Download or convert the model again, and check that step's output: a failed `wget -q -O` silently leaves a file of 0
    bytes.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/mmap_allocation.cc
  - https://github.com/tensorflow/tensorflow/issues/72802
examples:
  - |
    ValueError: Mmap of '5' at offset '0' failed with error '22'.
  - |
    ValueError: mmap of size 0 requested.The model allocation is null/empty
counterexamples:
  - |
    ValueError: Mmap of '5' at offset '4096' failed with error '13'.
