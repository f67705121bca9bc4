id: executorch-runtime-not-initialized
title: the runtime is used before `runtime_init()` has run
runtime: executorch
certainty: confirmed
match:
  - message: 'ExecuTorch PAL must be initialized before call to'
cause: >-
  `Module` initialises the platform layer for you; code that uses `Program` and `Method` directly has to do so itself.
steps:
  - Call `executorch::runtime::runtime_init()` once, before creating any tensor, data loader or program.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/platform/default/posix.cpp
  - https://github.com/pytorch/executorch/blob/main/runtime/platform/runtime.h
examples:
  - |
    ExecuTorch PAL must be initialized before call to et_pal_current_ticks()
