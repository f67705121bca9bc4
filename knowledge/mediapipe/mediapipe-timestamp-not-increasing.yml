id: mediapipe-timestamp-not-increasing
title: a frame's timestamp is not later than the one before it
runtime: mediapipe
certainty: confirmed
match:
  - message: Input timestamp must be monotonically increasing
  - message: {regex: 'The received (frame|packets) having a smaller timestamp than the processed timestamp'}
  - message: Packet timestamp mismatch on a calculator receiving from stream
cause: >-
  In video and live-stream mode, each call needs a strictly greater timestamp than the last. Two frames
  within one millisecond, a restarted video or a second thread break that.
steps:
  - Pass `max(previous + 1, now)` as the timestamp, from one thread, and create a new task or graph for each video.
  - do: For unrelated images, use the `IMAGE` running mode.
    unless: {facts: {language: cpp}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/core/task_runner.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/java/com/google/mediapipe/tasks/core/TaskRunner.java
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/framework/input_stream_manager.cc
examples:
  - |
    ValueError: Input timestamp must be monotonically increasing.
  - |
    RuntimeError: Graph has errors: Packet timestamp mismatch on a calculator receiving from stream "image". Current minimum expected timestamp is 33334 but received 33333.
counterexamples:
  - |
    ValueError: index must be monotonic increasing or decreasing
