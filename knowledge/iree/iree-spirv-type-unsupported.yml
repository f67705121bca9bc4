id: iree-spirv-type-unsupported
title: the Vulkan or Metal target lacks a data type that the model uses
runtime: iree
certainty: suspected
match:
  - message: failed to convert SPIR-V type
  - message: {regex: 'failed to (legalize operation \W(arith|math|memref|vector)\.|materialize conversion)'}
    context: {regex: 'ConvertToSPIRV|vulkan-spirv|vulkan_spirv|metal-spirv|#spirv\.'}
cause: >-
  SPIR-V code may use only the types that its target declares, and the default target is a cautious one. 64-bit types
  and `bf16` are the usual gaps.
steps:
  - do: Name your GPU, as in `--iree-vulkan-target=rdna3`, so that the compiler may use its wider types.
    unless: [{settings: {--iree-vulkan-target: true}}, {settings: {--iree-vulkan-target-triple: true}}, {context: metal-spirv}]
  - do: Compile with `--iree-input-demote-f64-to-f32=true`.
    when: {context: {regex: '\bf64\b|xf64'}}
  - do: Compile with `--iree-input-demote-i64-to-i32`.
    unless: {message: {regex: 'f64|f16'}}
  - do: Compile with `--iree-input-promote-bf16-to-f32`.
    when: {context: bf16}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-vulkan.md
examples:
  - |
    model.mlir:1:1: error: failed to convert SPIR-V type: 'memref<?xf64, #spirv.storage_class<StorageBuffer>>'
  - |
    model.mlir:9:14: error: failed to legalize operation 'arith.extsi'
    model.mlir:9:14: error: failed to run translation of source executable to target executable for backend #hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb">
counterexamples:
  - |
    model.mlir:9:14: error: failed to legalize operation 'arith.extsi'
    model.mlir:9:14: error: failed to run translation of source executable to target executable for backend #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64">
