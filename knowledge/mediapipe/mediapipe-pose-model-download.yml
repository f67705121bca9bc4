id: mediapipe-pose-model-download
title: MediaPipe could not download a pose model that its package leaves out
runtime: mediapipe
certainty: confirmed
match:
  - frames: [{regex: 'download_oss_model .*mediapipe'}]
unless:
  - frames: [_download_oss_objectron_models]
cause: >-
  The package has only the full pose model. The lite and heavy ones are fetched on first use, and written into the
  package's own folder.
steps:
  - Use `model_complexity=1`, whose model comes with the package.
  - >-
    Put `pose_landmark_lite.tflite` or `pose_landmark_heavy.tflite` from `storage.googleapis.com/mediapipe-assets` into
    the package's `modules/pose_landmark` folder beforehand.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/v0.10.21/mediapipe/python/solutions/download_utils.py
  - https://github.com/google-ai-edge/mediapipe/blob/v0.10.21/mediapipe/python/solutions/pose.py
examples:
  - |
    Traceback (most recent call last):
      File "/app/pose.py", line 4, in <module>
        pose = Pose(model_complexity=2)
      File "/usr/lib/python3/dist-packages/mediapipe/python/solutions/download_utils.py", line 32, in download_oss_model
        with urllib.request.urlopen(model_url) as response, open(model_abspath,
    PermissionError: [Errno 13] Permission denied: 'pose_landmark_heavy.tflite'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/app/pose.py", line 4, in download_model
        urlopen(url)
    urllib.error.URLError: <urlopen error timed out>
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3/dist-packages/mediapipe/python/solutions/objectron.py", line 142, in _download_oss_objectron_models
        download_utils.download_oss_model(objectron_model)
      File "/usr/lib/python3/dist-packages/mediapipe/python/solutions/download_utils.py", line 32, in download_oss_model
        with urllib.request.urlopen(model_url) as response, open(model_abspath,
    urllib.error.URLError: <urlopen error timed out>
