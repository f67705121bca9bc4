id: iree-vm-extension-missing
title: the module uses a floating-point extension that this runtime was built without
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'required module features \[.*\] are not available in this runtime'}
cause: >-
  Scalar `f32` and `f64` arithmetic in the host program are optional parts of the VM, switched by
  `IREE_VM_EXT_F32_ENABLE` and `IREE_VM_EXT_F64_ENABLE`.
steps:
  - do: Compile with `--iree-input-demote-f64-to-f32=true`.
    when: {message: {regex: 'features \[[^\]]*F64'}}
  - Build the runtime with the `IREE_VM_EXT_*_ENABLE` definition of the missing feature set to 1.
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/bytecode/utils/features.c
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/base/config.h
examples:
  - |
    runtime/src/iree/vm/bytecode/verifier.c:52: INVALID_ARGUMENT; required module features [EXT_F64] are not available in this runtime configuration; have [EXT_F32] while module requires [EXT_F32|EXT_F64]
