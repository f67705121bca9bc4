id: iree-argument-not-a-buffer-view
title: an argument is null or of another kind than the function takes
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'INVALID_ARGUMENT; (ref is null|ref type mismatch).*hal\.(buffer_view|fence)\.'}
unless:
  # This call wraps a buffer of the program's own as a result.
  - message: hal.buffer_view.create
cause: >-
  Tensor arguments are passed as `hal.buffer_view` references, and an asynchronous entry point takes two fences after
  them. A plain buffer, a scalar or an empty slot is refused by the first call that reads it.
steps:
  - >-
    Pass every tensor as a buffer view, scalars of tensor type included, in the order that `iree-dump-module
    MODULE.vmfb` shows.
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/ref.h
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/modules/hal/module.c
examples:
  - |
    runtime/src/iree/modules/hal/types.c:120: INVALID_ARGUMENT; ref is null; while invoking native function hal.buffer_view.assert; while calling import;
counterexamples:
  - |
    runtime/src/iree/modules/hal/types.c:120: INVALID_ARGUMENT; ref is null; while invoking native function hal.command_buffer.dispatch; while calling import;
  - |
    runtime/src/iree/modules/hal/types.c:120: INVALID_ARGUMENT; ref is null; while invoking native function hal.buffer_view.create; while calling import;
