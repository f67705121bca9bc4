id: executorch-output-memory-planned
title: an output already has planned memory, so the caller's buffer is refused
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Overriding output data pointer allocated by memory plan is not allowed|Output \d+ is memory planned, or is a constant\. Cannot override'}
cause: >-
  Export plans memory for outputs by default. Old runners log this for every model and carry on, so it may not be the
  failure that you are looking for.
steps:
  - Read the result with `get_output` and leave out `set_output_data_ptr`; the method still runs after this message.
  - To supply your own buffers, export with `MemoryPlanningPass(alloc_graph_output=False)`.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
  - https://github.com/pytorch/executorch/blob/main/.wiki/troubleshooting/runtime-errors.md
examples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Overriding output data pointer allocated by memory plan is not allowed.
