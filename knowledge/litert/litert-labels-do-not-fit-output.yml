id: litert-labels-do-not-fit-output
title: the model's output is not one score for each label
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Label number \d+ mismatch the shape on axis|Cannot find an axis to label'}
cause: >-
  `TensorLabel`, which Android Studio's generated classes use too, labels the first axis that is longer than 1. That
  suits classifiers, but not detectors, segmenters or a single sigmoid.
steps:
  - do: Read the output's one value with `getFloatArray()` or its like, and compare it with a threshold.
    when: {message: {regex: 'Cannot find an axis'}}
  - do: Read the raw output tensor and decode it yourself; a category list cannot describe boxes or masks.
    when: {message: Label number, mentions: {regex: '(?i)yolo|segment|object.?detect'}}
  - do: Give the label file exactly one line for each class in the output, including a background class.
    unless: [{message: Cannot find an axis}, {mentions: {regex: '(?i)yolo|segment|object.?detect'}}]
sources:
  - https://github.com/tensorflow/tflite-support/blob/master/tensorflow_lite_support/java/src/java/org/tensorflow/lite/support/label/TensorLabel.java
  - https://github.com/tensorflow/tflite-support/issues/770
  - https://github.com/ultralytics/ultralytics/issues/15691
examples:
  - |
    java.lang.IllegalArgumentException: Label number 4 mismatch the shape on axis 1
counterexamples:
  - |
    java.lang.IllegalArgumentException: Invalid axis id: 3
