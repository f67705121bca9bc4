id: mediapipe-task-used-after-close
title: the task is used after it was closed
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Task runner is currently not running|The task graph hasn''t been (successfully )?started|_graph is None in SolutionBase|Closing SolutionBase\._graph which is already None'}
cause: >-
  Leaving a `with` block, or calling `close()`, shuts the graph down for good. A task whose creation failed was never
  started.
steps:
  - do: Keep every call inside the `with` block, or create the task without one.
    when: {facts: {language: python}}
  - Stop the frames that feed the task before closing it, and create a new task to resume.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/core/task_runner.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/python/solution_base.py
examples:
  - |
    ValueError: Task runner is currently not running.
