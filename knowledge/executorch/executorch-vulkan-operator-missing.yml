id: executorch-vulkan-operator-missing
title: the model was lowered to an operator that this Vulkan runtime lacks
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'Could not find operator with name [\w.]+'}
    context: {regex: 'OperatorRegistry|vkcompute|get_op_fn'}
cause: >-
  The exporter's list of Vulkan operators and the runtime's are kept apart, and grow with each release. A delegated
  operator has no CPU fallback.
steps:
  - Export with the same ExecuTorch version as the app's runtime library.
  - Leave that operator to the CPU with `VulkanPartitioner(operator_blocklist=...)`.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/vulkan/runtime/graph/ops/OperatorRegistry.cpp
  - https://github.com/pytorch/executorch/blob/main/runtime/COMPATIBILITY.md
examples:
  - |
    RuntimeError: Exception raised from get_op_fn at backends/vulkan/runtime/graph/ops/OperatorRegistry.cpp:20: (it != table_.end()) is false! Could not find operator with name aten.gather.default
