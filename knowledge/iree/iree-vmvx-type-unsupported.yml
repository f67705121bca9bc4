id: iree-vmvx-type-unsupported
title: the VMVX backend does not support a type or an operation that the model uses
runtime: iree
certainty: confirmed
match:
  - message: {regex: '''vm\.\w+\.[fi]\d\d'' op operand #\d+ must be \d+-bit'}
  - message: {regex: 'failed to legalize operation \W(arith|math|memref|vector|complex)\.'}
    context: {regex: 'vmvx-bytecode-fb'}
cause: >-
  VMVX is a portable reference backend that interprets its kernels. It has limited support for types beyond `i32` and
  `f32`, and each operation needs a conversion of its own.
steps:
  - Compile for `llvm-cpu`, which runs on the same `local-task` and `local-sync` devices.
  - do: Compile with `--iree-input-promote-f16-to-f32`.
    when: {context: {regex: '\bf16\b|xf16'}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
  - https://github.com/iree-org/iree/issues/6995
examples:
  - |
    model.mlir:1:60: error: 'vm.add.f32' op operand #0 must be 32-bit float, but got 'i32'
