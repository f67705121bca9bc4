id: executorch-vulkan-no-device
title: ExecuTorch's Vulkan runtime found no driver or GPU to use
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Pytorch Vulkan Runtime: (The global runtime could not be retrieved|Could not initialize adapter|no suitable device adapter)'}
cause: The backend needs a Vulkan loader and a driver in the process that runs the model, and has no CPU fallback.
steps:
  - do: Install the Vulkan SDK, which brings MoltenVK, and source its `setup-env.sh`.
    when: {facts: {os: macos}}
  - do: Install the GPU's Vulkan driver until `vulkaninfo --summary` lists a device.
    unless: [{facts: {os: [macos, android]}}, {facts: {pasted: vulkaninfo}}]
  - Lower the model with `XnnpackPartitioner` for machines without Vulkan.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/vulkan/runtime/vk_api/Runtime.cpp
examples:
  - |
    RuntimeError: Pytorch Vulkan Runtime: The global runtime could not be retrieved because it failed to initialize.
