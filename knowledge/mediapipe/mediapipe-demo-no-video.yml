id: mediapipe-demo-no-video
title: OpenCV could not open the desktop example's camera or video
runtime: mediapipe
certainty: confirmed
match:
  - message: capture.isOpened()
    mentions: {regex: 'demo_run_graph_main|Failed to run the graph'}
cause: >-
  The example opens camera 0 unless it is given a file. Containers and WSL usually have no camera, and OpenCV reads
  files only if it was built with FFmpeg or GStreamer.
steps:
  - do: Pass the camera into the container with `--device /dev/video0`.
    when: {facts: {host: container}}
    unless: {settings: {--input_video_path: true}}
  - do: Run on a file, with `--input_video_path=VIDEO`, or make the camera available as device 0.
    unless: {settings: {--input_video_path: true}}
  - do: Give the video's absolute path, and check that your OpenCV was built with FFmpeg.
    when: {settings: {--input_video_path: true}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/examples/desktop/demo_run_graph_main.cc
examples:
  - |
    E20250114 12:00:03.236877 4121 demo_run_graph_main.cc:157] Failed to run the graph: ; RET_CHECK failure (mediapipe/examples/desktop/demo_run_graph_main.cc:68) capture.isOpened()
