id: iree-target-not-registered
title: this IREE compiler has no target of the requested name
runtime: iree
certainty: confirmed
match:
  - message: {regex: "target (backend|device) '\\S+' not registered; registered (backends|devices)"}
  - message: [unregistered device alias, ensure it is linked into the compiler]
cause: >-
  Backends (`llvm-cpu`, `rocm`, `vulkan-spirv`) and devices (`local`, `hip`, `vulkan`) have different names, and a
  compiler has only those that were enabled when it was built.
steps:
  - do: For the CPU, pass `--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu`.
    when: {message: {regex: '(backend|device|alias) \W(cpu|dylib|llvm)'}}
  - >-
    Mind the two sets of names: the backends `llvm-cpu`, `rocm` and `vulkan-spirv` belong to the devices `local`, `hip`
    and `vulkan`.
  - do: Turn the missing backend on with its `IREE_TARGET_BACKEND_*` CMake option.
    when: {facts: {install: source}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/index.md
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/HAL/Transforms/AssignLegacyTargetDevices.cpp
examples:
  - |
    model.mlir:0:0: error: target backend 'dylib-llvm-aot' not registered; registered backends: [cuda, llvm-cpu, metal-spirv, rocm, vmvx, vmvx-inline, vulkan-spirv]
  - |
    model.mlir:0:0: error: unregistered device alias "cpu"; ensure it is linked into the compiler (available = [ 'cuda' 'hip' 'local' 'metal' 'vulkan' ])
counterexamples:
  - |
    <unknown>:0: error: ROCM target not set; did you forget to pass '--iree-rocm-target'?
