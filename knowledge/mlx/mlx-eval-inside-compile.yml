id: mlx-eval-inside-compile
title: a placeholder array from `mx.compile`'s tracing was evaluated
runtime: mlx
certainty: confirmed
match:
  - message: Attempting to eval an array without a primitive
  - message: Attempting to eval an array during function transformations
cause: >-
  While it traces a function, `compile` (like `vmap`) passes arrays that have no data. One was evaluated,
  either inside the function (`item()`, `eval`, printing, NumPy conversion, branching on a value) or
  afterwards, because it leaked into state that was not declared.
steps:
  - do: Move `item()`, `eval`, printing and branches on array values out of the compiled function.
    unless: {message: 'without a primitive'}
  - >-
    List all state that the function changes (model, optimizer, `mx.random.state`) in the `inputs` and `outputs` of
    `compile`.
  - Call `mx.disable_compile()`, which shows quickly whether compilation is the cause.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx-swift/issues/82
  - https://github.com/ml-explore/mlx/issues/1083
  - https://github.com/ml-explore/mlx/issues/1160
  - https://github.com/ml-explore/mlx/issues/712
examples:
  - |
    RuntimeError: [eval] Attempting to eval an array without a primitive.
    If you are compiling a function, make sure all the inputs and outputs are captured:
  - |
    ValueError: [eval] Attempting to eval an array during function transformations like compile or vmap is not allowed.
counterexamples:
  - |
    IndexError: unordered_map::at: key not found
