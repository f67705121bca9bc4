id: coremltools-weights-not-written
title: the disk that holds the temporary folder is full
runtime: coreml
certainty: suspected
match:
  - message: {regex: '\[MIL FileWriter\]: Unknown error occurr?ed while writing data'}
cause: >-
  The converter writes all the weights to a temporary folder before `save` copies them, and does not report why a write
  failed.
steps:
  - Free space for twice the model's weights, or point `TMPDIR` at a larger disk.
sources:
  - https://github.com/apple/coremltools/blob/main/mlmodel/src/MILBlob/Blob/FileWriter.cpp
examples:
  - |
    RuntimeError: [MIL FileWriter]: Unknown error occurred while writing data to the file.
counterexamples:
  - |
    RuntimeError: [MIL FileWriter]: Provided offset not aligned. offset=3 alignment=64.
