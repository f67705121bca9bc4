runtime: system
prefix: VK_ERROR_
heading: Vulkan result `<decimal>`
cause: The code is a `VkResult` from the Vulkan loader or the GPU's driver, and the runtime only passes it on.
sources: [https://github.com/KhronosGroup/Vulkan-Headers/blob/main/include/vulkan/vulkan_core.h]
named: '<name>|Error<camel>'
quiet_if_named: true
wordings:
  - message: '<name>\b|vk::.*Error<camel>\b|(?:\bvk[A-Z]\w+(?:\(.*\))? (?:failed|returned)(?: with)?(?: error| code)*|VkResult)[:= (]{1,3}<decimal>\b'
    examples:
      - 'vkQueueSubmit failed <decimal>'
      - 'Exception raised from submit at vk_api/Adapter.cpp:150: vkQueueSubmit(queue, 1u, &info, fence) returned <decimal>'
      - 'vk::Device::createBuffer: Error<camel>'
      - 'RuntimeError: <name>'
counterexamples: ['RuntimeError: clFinish returned <decimal>', 'vkQueueSubmit failed <decimal>00']
steps:
  - {do: 'Post the output of `vulkaninfo --summary`.', look_further: true, unless: [{facts: {pasted: vulkaninfo}}, {facts: {os: android}}]}
codes:
  OUT_OF_HOST_MEMORY: {value: -1, means: the driver could not allocate main memory, steps: &smaller ['Try a smaller model, or smaller inputs.']}
  OUT_OF_DEVICE_MEMORY: {value: -2, means: 'the GPU''s memory is full, or one buffer is over its size limit', steps: *smaller}
  INITIALIZATION_FAILED: {value: -3, means: the driver could not create the object, steps: &driver [Try a newer GPU driver.]}
  DEVICE_LOST:
    value: -4
    means: the GPU was reset, after a fault or a job that ran too long
    steps: ['Try much smaller inputs, to tell the driver''s time limit from a fault in a shader.']
  MEMORY_MAP_FAILED: {value: -5, means: GPU memory could not be mapped into the process, steps: *smaller}
  LAYER_NOT_PRESENT:
    value: -6
    means: a layer that was asked for is not installed
    steps: ['Turn validation off, or install the Vulkan validation layers.']
  EXTENSION_NOT_PRESENT: {value: -7, means: the driver lacks an extension that was asked for, steps: *driver}
  FEATURE_NOT_PRESENT: {value: -8, means: the GPU or its driver lacks a feature that was asked for, steps: *driver}
  INCOMPATIBLE_DRIVER:
    value: -9
    means: the loader found no driver for this Vulkan version
    quiet_if_named: false
    steps:
      - {do: 'Install MoltenVK, and point `VK_ICD_FILENAMES` at its manifest.', when: {facts: {os: macos}}}
      - {do: Start the container with `NVIDIA_DRIVER_CAPABILITIES=all`., when: {facts: {host: container, accelerator: nvidia}}}
      - {do: 'Install the GPU''s Vulkan driver, and check that `vulkaninfo` lists the GPU.', unless: {facts: {pasted: vulkaninfo}}}
  FORMAT_NOT_SUPPORTED: {value: -11, means: the GPU does not support an image format, steps: [Try the model in float32.]}
  OUT_OF_POOL_MEMORY: {value: -1000069000, means: a descriptor pool is too small for the graph, steps: *smaller}
