id: iree-gpu-kernel-fault
title: a compiled kernel faulted on the GPU, and a later call reports it
runtime: iree
certainty: symptom
match:
  - message: {regex: '(HIP|CUDA) driver error \W(hipErrorIllegalAddress|CUDA_ERROR_(ILLEGAL_ADDRESS|MISALIGNED_ADDRESS|LAUNCH_FAILED))'}
  - message: {regex: 'CUDA error ''CUDA_ERROR_(ILLEGAL_ADDRESS|MISALIGNED_ADDRESS|LAUNCH_FAILED)'' \(\d+\): '}
  - message: {regex: '(VK_ERROR_DEVICE_LOST|VkResult=4294967292).*while invoking native function hal\.'}
cause: >-
  Kernels run asynchronously and check no bounds, so the call in the message is not the one at fault. The cause is an
  index outside its tensor, a miscompiled kernel or, on Vulkan, a driver's timeout.
steps:
  - Check that inputs used as indices, such as token ids and page tables, are in range; random values are not.
  - do: >-
      Run with `--vulkan_robust_buffer_access=true`: a cure shows that a kernel reads or writes out of bounds.
    when: {message: {regex: 'VK_|VkResult'}}
    look_further: true
  - do: Compile with `--iree-flow-trace-dispatch-tensors`, and post the last dispatch that is printed.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/gpu.md
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/drivers/cuda/cuda_status_util.c
examples:
  - |
    runtime/src/iree/hal/drivers/cuda/event_semaphore.c:350: INTERNAL; CUDA driver error 'CUDA_ERROR_ILLEGAL_ADDRESS' (700): an illegal memory access was encountered; while invoking native function hal.fence.await
  - |
    runtime/src/iree/hal/drivers/cuda/event_semaphore.c:350: ABORTED; CUDA error 'CUDA_ERROR_ILLEGAL_ADDRESS' (700): an illegal memory access was encountered; while invoking native function hal.fence.await
counterexamples:
  - |
    RuntimeError: CUDA error: an illegal memory access was encountered
