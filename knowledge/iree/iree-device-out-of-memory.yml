id: iree-device-out-of-memory
title: the module asked the device for more memory than it has
runtime: iree
certainty: symptom
match:
  - message: {regex: 'hipErrorOutOfMemory|CUDA_ERROR_OUT_OF_MEMORY|VK_ERROR_OUT_OF_DEVICE_MEMORY|failed to allocate buffer|hal\.(device\.queue\.alloca|allocator\.allocate)'}
    context: RESOURCE_EXHAUSTED;
cause: >-
  Weights and the temporary buffers of a whole stage are allocated at once. A request far beyond the model's size points
  to a buffer size that the compiler got wrong.
steps:
  - Use a smaller batch or sequence length.
  - do: Set `--iree-stream-partitioning-favor=min-peak-memory`, the default, since `max-concurrency` needs more memory.
    when: {mentions: partitioning-favor=max-concurrency}
  - do: >-
      Run with `--trace_execution`, and post the last allocation's size: an absurd one points to a compiler bug.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/18767
  - https://github.com/iree-org/iree/issues/20518
  - https://github.com/iree-org/iree/pull/13791
examples:
  - |
    runtime/src/iree/hal/drivers/hip/memory_pools.c:236: RESOURCE_EXHAUSTED; HIP driver error 'hipErrorOutOfMemory' (2): out of memory; while invoking native function hal.device.queue.alloca; while calling import;
counterexamples:
  - |
    runtime/src/iree/base/internal/wait_handle_posix.c:39: RESOURCE_EXHAUSTED; failed to create eventfd (24)
