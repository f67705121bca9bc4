id: iree-gpu-vector-distribution-failed
title: the GPU pipeline that spreads vectors over threads cannot handle this dispatch
runtime: iree
certainty: symptom
match:
  - message: {regex: 'op failed to distribute\b'}
unless:
  - message: failed to distribute shared memory copy
cause: >-
  The compiler chose its vector distribution pipeline for a dispatch whose layouts that pipeline cannot resolve. This is
  a compiler gap; it depends on shapes and on how operations were fused.
steps:
  - do: >-
      Compile with `--iree-codegen-llvmgpu-use-vector-distribution=false
      --iree-codegen-llvmgpu-use-reduction-vector-distribution=false`, which selects other pipelines.
    unless: [{context: {regex: 'attention'}}, {versions: {iree: "<3.7.0"}}]
  - do: Compile with `--iree-codegen-llvmgpu-use-vector-distribution=false`, which selects other pipelines.
    when: {versions: {iree: "<3.7.0"}}
    unless: {context: {regex: 'attention'}}
  - Compile with `--iree-opt-level=O3`, which fuses differently and cured one such report.
  - do: >-
      Attach the failing dispatch, which `--iree-hal-dump-executable-sources-to=FOLDER` writes, with your full command.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/21844
  - https://github.com/iree-org/iree/issues/23951
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Codegen/LLVMGPU/KernelConfig.cpp
examples:
  - |
    model.mlir:52:11: error: 'func.func' op failed to distribute
counterexamples:
  - |
    model.mlir:8:7: error: 'func.func' op failed on workgroup distribution verification
  - |
    model.mlir:8:7: error: 'func.func' op failed to distribute shared memory copy since workgroup size isnt set
