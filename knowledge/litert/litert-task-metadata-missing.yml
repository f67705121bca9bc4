id: litert-task-metadata-missing
title: the task API needs metadata that this model does not carry
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'requires specifying NormalizationOptions metadata|does not contain associated files, and is not a Zip file|models require TFLite Model Metadata'}
cause: >-
  The Task Library and MediaPipe Tasks read the input's normalisation and the labels from metadata inside the `.tflite`
  file. The converter writes none.
steps:
  - do: Run the model with the plain interpreter, since a YOLO model's outputs do not fit this API even with metadata.
    when: {mentions: {regex: '(?i)yolo'}}
  - do: Pack the label file into the model, under the name that the app asks for, with the Metadata Writer.
    when: {message: associated files}
    unless: {mentions: load_associated_files}
  - do: Add metadata with the Metadata Writer for your task, using the mean and standard deviation from training.
    unless: {message: associated files}
sources:
  - https://github.com/tensorflow/tensorflow/issues/84829
  - https://github.com/tensorflow/tensorflow/issues/44431
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/inference_with_metadata/task_library/object_detector.md
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/vision/utils/image_tensor_specs.cc
examples:
  - |
    java.lang.IllegalArgumentException: Error occurred when initializing ImageClassifier: Input tensor has type kTfLiteFloat32: it requires specifying NormalizationOptions metadata to preprocess input images.
