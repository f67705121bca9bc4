id: executorch-vulkan-extension-missing
title: a shader needs a Vulkan feature that this GPU lacks
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'not compatible with device\. Missing support for extension or physical device feature'}
cause: >-
  The partitioner does not know the target GPU. 8-bit and bool tensors, 16-bit storage and integer dot products each
  need an optional extension.
steps:
  - do: Export without `force_fp16`, and keep the model in `float32`.
    when: {message: {regex: '16bit|float16'}}
  - do: >-
      Keep bool and 8-bit tensors off the GPU by listing their operators in
      `VulkanPartitioner(operator_blocklist=...)`.
    when: {message: {regex: '8bit|int8'}}
  - Lower the model with `XnnpackPartitioner` for this device.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/vulkan/runtime/vk_api/Exception.cpp
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/vulkan/known-issues.md
examples:
  - |
    libc++abi: terminating due to uncaught exception of type vkcompute::vkapi::ShaderNotSupportedError: Shader nchw_to_image_uint8 not compatible with device. Missing support for extension or physical device feature: VK_KHR_8bit_storage
