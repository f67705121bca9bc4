id: executorch-vulkan-rank-above-four
title: the Vulkan backend took a tensor with more than four dimensions
runtime: executorch
certainty: suspected
match:
  - message: {regex: '\(sizes_?\.size\(\) <= 4\) is false'}
cause: Textures hold at most four dimensions. Since 1.0 buffers can hold more, but not every operator uses them.
steps:
  - >-
    Merge axes so that no tensor has over four dimensions, or leave those operators to the CPU with
    `VulkanPartitioner(operator_blocklist=...)`.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/vulkan/known-issues.md
  - https://github.com/pytorch/executorch/pull/13596
examples:
  - |
    RuntimeError: Exception raised from vTensor at backends/vulkan/runtime/api/containers/Tensor.cpp:600: (sizes_.size() <= 4) is false!
