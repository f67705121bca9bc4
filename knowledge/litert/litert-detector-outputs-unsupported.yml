id: litert-detector-outputs-unsupported
title: the object detector API takes only models with SSD-style outputs
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Mobile SSD models are expected to have exactly 4 outputs|Expected a model with 2 or 4 output tensors'}
cause: >-
  The API expects separate tensors for boxes and scores, and in the Task Library for classes and their count too. YOLO
  models have one raw output, and an ordinary Object Detection API export has eight.
steps:
  - do: Export the checkpoint with `export_tflite_graph_tf2.py`, not `exporter_main_v2.py`, and convert that.
    when: {message: found 8}
  - do: If the model comes from MediaPipe Model Maker, run it with the current MediaPipe Tasks, which takes two outputs too.
    when: {message: {regex: 'exactly 4 outputs, found 2\b'}}
  - Run the model with the plain interpreter, and decode its boxes yourself.
sources:
  - https://github.com/tensorflow/tensorflow/issues/47595
  - https://github.com/ultralytics/ultralytics/issues/7047
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/components/processors/detection_postprocessing_graph.cc
examples:
  - |
    java.lang.IllegalArgumentException: Error occurred when initializing ObjectDetector: Mobile SSD models are expected to have exactly 4 outputs, found 1
