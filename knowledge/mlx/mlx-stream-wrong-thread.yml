id: mlx-stream-wrong-thread
title: an MLX stream is used on another thread than the one that made it
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'There is no Stream\((gpu|cpu), ?\w+\) in current thread'}
cause: >-
  Since MLX 0.31.2 a stream belongs to the thread that made it. A stream, or an unevaluated array tied to
  one, was created on one thread and evaluated on another.
steps:
  - do: Update mlx-lm to 0.31.3 or later, whose generation stream belongs to each thread.
    when: {versions: {mlx-lm: "<0.31.3"}}
  - Load and run the model on one dedicated thread, not a thread pool.
  - Call `mx.eval` on arrays before handing them to another thread.
  - do: Pin `mlx==0.31.1` as a stopgap, with packages that still accept it; mlx-lm does up to 0.31.2.
    unless: [{facts: {language: swift}}, {versions: {mlx-lm: ">=0.31.3"}}]
sources:
  - https://github.com/ml-explore/mlx/pull/3348
  - https://github.com/ml-explore/mlx-lm/issues/1181
  - https://github.com/ml-explore/mlx-lm/issues/1179
  - https://github.com/ml-explore/mlx-swift/issues/457
  - https://github.com/cubist38/mlx-openai-server/issues/290
  - https://github.com/ml-explore/mlx-lm/pull/1090
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/worker.py", line 31, in generate
        mx.eval(tokens)
    RuntimeError: There is no Stream(gpu, 1) in current thread.
counterexamples:
  - |
    RuntimeError: There is no current event loop in thread 'Thread-1'.
