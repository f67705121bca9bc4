id: executorch-vulkan-shader-missing
title: the Vulkan backend took an operator for which it has no shader
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Could not find ShaderInfo with name (?P<shader>\w+)'}
    facts: {runtime: executorch}
  - message: {regex: 'Could not find ShaderInfo with name (?P<shader>\w+)'}
    context: {regex: 'vkcompute|backends/vulkan'}
cause: >-
  Shaders are generated for certain combinations of operator, storage and dtype. The partitioner can
  accept a combination that was not generated, so the model exports and then fails when it loads.
steps:
  - Leave the operator of {shader} to the CPU with `VulkanPartitioner(operator_blocklist=...)`.
  - Try the newest ExecuTorch, since shaders are added as they are reported.
labels: ["module: vulkan"]
sources:
  - https://github.com/pytorch/executorch/issues/22320
  - https://github.com/pytorch/executorch/issues/22505
  - https://github.com/pytorch/executorch/issues/16823
  - https://github.com/pytorch/executorch/blob/main/backends/vulkan/partitioner/vulkan_partitioner.py
examples:
  - |
    RuntimeError: Exception raised from get_shader_info at backends/vulkan/runtime/api/ShaderRegistry.cpp:54: (it != listings_.end()) is false! Could not find ShaderInfo with name concat_2_texture3d_uint8
counterexamples:
  - |
    E 00:00:00.002114 executorch:method.cpp:88] Backend VulkanBackend is not registered.
