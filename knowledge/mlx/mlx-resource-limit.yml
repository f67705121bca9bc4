id: mlx-resource-limit
title: MLX has too many Metal buffers alive at once
runtime: mlx
certainty: symptom
match:
  - message: {regex: '\[metal::malloc\] Resource limit \(\d+\) exceeded'}
cause: >-
  The limit counts buffers, not bytes. It is typically reached when a lazy graph keeps growing because
  some array, such as a loss history or part of a cache, is never evaluated.
steps:
  - do: Update mlx-lm or the server built on it, since such leaks are fixed model by model.
    when: {facts: {runtime: mlx-lm}}
  - do: Call `mx.eval` in every step on all the state that your loop carries over; the limit counts buffers, not bytes.
    unless: {mentions: {regex: 'mlx_v?lm[. ](lora|server)'}}
sources:
  - https://github.com/ml-explore/mlx/issues/1712
  - https://github.com/ml-explore/mlx/pull/1718
  - https://github.com/ml-explore/mlx-lm/issues/831
  - https://github.com/ml-explore/mlx-lm/issues/1644
examples:
  - |
    RuntimeError: [metal::malloc] Resource limit (499000) exceeded.
counterexamples:
  - |
    RuntimeError: [malloc] Unable to allocate 268435456 bytes.
