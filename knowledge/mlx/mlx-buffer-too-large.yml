id: mlx-buffer-too-large
title: one MLX array is larger than the biggest buffer that Metal allows here
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Attempting to allocate \d+ bytes which is greater than the maximum allowed buffer size'}
cause: >-
  Metal limits the size of a single buffer, whatever memory is free. The array is usually the attention
  scores or logits of a long prompt or a large image.
steps:
  - do: Scale the images or video down before they go to the model.
    when: {mentions: {regex: 'mlx[_-]vlm|MLXVLM'}}
  - do: Process the prompt in smaller steps with a lower `prefill_step_size` (`--prefill-step-size` for the server).
    when: {facts: {runtime: mlx-lm}}
  - >-
    Make the largest intermediate array smaller, with a shorter input or a smaller batch; free memory does not raise
    this limit.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/backend/metal/allocator.cpp
  - https://github.com/exo-explore/exo/issues/1048
  - https://github.com/Blaizzy/mlx-vlm/issues/79
  - https://github.com/Blaizzy/mlx-vlm/issues/1732
examples:
  - |
    RuntimeError: [metal::malloc] Attempting to allocate 20000000000 bytes which is greater than the maximum allowed buffer size of 9663676416 bytes.
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: Attempting to allocate 12884901888 bytes which is greater than the maximum allowed buffer size of 8589934592 bytes.
counterexamples:
  - |
    RuntimeError: [metal::malloc] Resource limit (499000) exceeded.
