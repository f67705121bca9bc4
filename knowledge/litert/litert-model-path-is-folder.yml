id: litert-model-path-is-folder
title: the model's path names a folder, not a `.tflite` file
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Mmap of ''\d+'' at offset ''0'' failed with error ''19'''}
cause: A folder can be opened but not mapped, which gives `errno` 19. So does a file system without `mmap`.
steps:
  - Pass the converted `.tflite` file itself, not a SavedModel or checkpoint folder.
  - do: Read the file yourself and pass its bytes as `model_content`, if it is on a mount that cannot be mapped.
    when: {facts: {language: python}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/mmap_allocation.cc
  - https://github.com/hunglc007/tensorflow-yolov4-tflite/issues/485
examples:
  - |
    ValueError: Mmap of '5' at offset '0' failed with error '19'.
counterexamples:
  - |
    ValueError: Mmap of '5' at offset '0' failed with error '12'.
