id: mediapipe-model-maker-keras3
title: Model Maker needs Keras 2 and TensorFlow Addons, and this environment lacks one of them
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'No module named ''(keras\.src\.engine|keras\.engine|tensorflow_addons)'''}
    mentions: {regex: 'mediapipe.model.maker'}
cause: >-
  Model Maker imports TensorFlow Addons, which ended before Keras 3 and TensorFlow 2.16. Those older TensorFlow releases
  have no wheels for Python 3.12. It also imports `mediapipe.python`, which MediaPipe 0.10.30 dropped.
steps:
  - >-
    In a new Python 3.11 environment, run
    `pip install "tensorflow<2.16" "keras<3" "mediapipe<0.10.30" mediapipe-model-maker`.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/5229
  - https://github.com/google-ai-edge/mediapipe-samples/issues/356
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/model_maker/requirements.txt
examples:
  - |
    Traceback (most recent call last):
      File "/app/train.py", line 1, in <module>
        from mediapipe_model_maker import object_detector
    ModuleNotFoundError: No module named 'keras.src.engine'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'keras.src.engine'
