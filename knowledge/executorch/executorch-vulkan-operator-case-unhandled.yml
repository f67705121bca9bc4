id: executorch-vulkan-operator-case-unhandled
title: the Vulkan partitioner took an operator in a form that its runtime cannot build
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'Exception raised from \w+ at \S*backends/vulkan/runtime/graph/ops/impl/\w+\.cpp:\d+: \(.{1,200}\) is false'}
cause: >-
  The partitioner checks less than the runtime does, such as which dimension is packed, and a delegated operator has
  no CPU fallback.
steps:
  - >-
    Leave the operator, which the `.cpp` file in the error is named after, to the CPU with
    `VulkanPartitioner(operator_blocklist=...)`.
sources:
  - https://github.com/pytorch/executorch/issues/14053
  - https://github.com/pytorch/executorch/blob/main/backends/vulkan/partitioner/vulkan_partitioner.py
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/vulkan/known-issues.md
examples:
  - |
    RuntimeError: Exception raised from add_softmax_node at /src/executorch/backends/vulkan/runtime/graph/ops/impl/Softmax.cpp:60: (graph.concat_dim_of(in) != reduce_dim) is false!
counterexamples:
  - |
    RuntimeError: Exception raised from get_shader_info at backends/vulkan/runtime/api/ShaderRegistry.cpp:54: (it != listings_.end()) is false! Could not find ShaderInfo with name concat_2_texture3d_uint8
