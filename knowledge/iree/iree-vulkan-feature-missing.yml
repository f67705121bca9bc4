id: iree-vulkan-feature-missing
title: the Vulkan driver lacks a feature that IREE's runtime needs
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'VK_ERROR_(FEATURE_NOT_PRESENT|EXTENSION_NOT_PRESENT|INCOMPATIBLE_DRIVER).*creating (driver|device)'}
  - message: {regex: 'Vulkan physical device (\d+ does not satisfy|satisfies) the Vulkan 1\.3 baseline'}
cause: >-
  The runtime asks for its features when it creates the device, before it reads the module, so compiler flags make no
  difference. Up to 3.11.0 the main one is timeline semaphores; since May 2026 it also needs Vulkan 1.3,
  `scalarBlockLayout` and `synchronization2`.
steps:
  - do: Update the GPU driver, and check that `vulkaninfo` shows `timelineSemaphore = true`.
    unless: [{facts: {pasted: vulkaninfo}}, {message: Vulkan 1.3 baseline}]
  - do: Update the GPU driver to one with Vulkan 1.3; `iree-run-module --dump_devices` lists what the device is missing.
    when: {message: Vulkan 1.3 baseline}
  - Choose another GPU from `iree-run-module --list_devices`, or compile for the CPU.
sources:
  - https://github.com/iree-org/iree/issues/9888
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-vulkan.md
examples:
  - |
    runtime/src/iree/hal/drivers/vulkan/vulkan_device.cc:816: UNIMPLEMENTED; VK_ERROR_FEATURE_NOT_PRESENT; creating device 'vulkan'
  - |
    runtime/src/iree/hal/drivers/vulkan/physical_device_selection.c:126: UNAVAILABLE; no Vulkan physical device satisfies the Vulkan 1.3 baseline; creating device 'vulkan'
counterexamples:
  - |
    runtime/src/iree/hal/drivers/vulkan/direct_command_queue.cc:114: INTERNAL; VK_ERROR_DEVICE_LOST; while invoking native function hal.device.queue.execute
