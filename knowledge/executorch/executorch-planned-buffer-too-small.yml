id: executorch-planned-buffer-too-small
title: the runner's planned buffers are smaller than this model needs
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'offset_bytes \(\d+\) \+ size_bytes \(\d+\) >= allocator size'}
  - message: {regex: '0x:?(12|21)\b|hasValue_'}
    context: {regex: 'offset_bytes \(\d+\) \+ size_bytes \(\d+\) >= allocator size'}
cause: >-
  Export decides how much working memory a method needs, and the runner has to supply it. Sizes copied from an example
  fit only that example's model.
steps:
  - >-
    Allocate `method_meta.num_memory_planned_buffers()` buffers, each of `memory_planned_buffer_size(i)` bytes, in
    place of fixed sizes.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/core/hierarchical_allocator.h
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method_meta.h
examples:
  - |
    E 00:00:00.004100 executorch:hierarchical_allocator.h:120] offset_bytes (602112) + size_bytes (602112) >= allocator size (1024000) for memory_id 0
