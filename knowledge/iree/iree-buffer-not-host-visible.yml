id: iree-buffer-not-host-visible
title: the buffer was allocated without the memory type or usage that is needed
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'buffer memory type is not compatible( with the requested operation)?; buffer has|requested usage was not specified when the buffer was allocated'}
cause: >-
  Results on a GPU live in device memory, which the host cannot map, and each buffer allows only the uses that it was
  allocated for.
steps:
  - do: Copy the result to the host with `iree_hal_device_transfer_d2h` (in Python, `to_host()`), and do not map it.
    when: {message: {regex: 'requires \S*(HOST_VISIBLE|MAPPING)'}}
  - do: >-
      Allocate inputs with the device's own allocator, as `IREE_HAL_MEMORY_TYPE_DEVICE_LOCAL` with
      `IREE_HAL_BUFFER_USAGE_DEFAULT`.
    unless: {message: {regex: 'requires \S*(HOST_VISIBLE|MAPPING)'}}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/buffer.c
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/modules/hal/utils/buffer_diagnostics.c
examples:
  - |
    runtime/src/iree/hal/buffer.c:285: PERMISSION_DENIED; buffer memory type is not compatible with the requested operation; buffer has DEVICE_LOCAL, operation requires HOST_VISIBLE
  - |
    runtime/src/iree/modules/hal/utils/buffer_diagnostics.c:53: PERMISSION_DENIED; tensor buffer memory type is not compatible; buffer has HOST_LOCAL, operation requires DEVICE_VISIBLE; while invoking native function hal.buffer.assert
