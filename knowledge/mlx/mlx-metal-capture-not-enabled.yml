id: mlx-metal-capture-not-enabled
title: Metal records a GPU trace only when the process starts with capture enabled
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[metal::start_capture\] Failed to start'}
cause: Metal reads `MTL_CAPTURE_ENABLED` as it starts, and will not overwrite an earlier trace.
steps:
  - do: Start the program with `MTL_CAPTURE_ENABLED=1` in its environment.
    unless: {message: {regex: '(?i)exists'}}
  - do: Delete the earlier `.gputrace`, or choose another path.
    unless: {message: 'not supported'}
sources:
  - https://github.com/ml-explore/mlx/blob/main/docs/src/dev/metal_debugger.rst
examples:
  - |
    RuntimeError: [metal::start_capture] Failed to start: Capturing is not supported.
