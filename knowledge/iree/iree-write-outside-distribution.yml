id: iree-write-outside-distribution
title: an operation was fused into a dispatch but not into its parallel loop
runtime: iree
certainty: symptom
match:
  - message: {regex: 'write affecting operations on (global|shared) resources are restricted to|op failed on workgroup distribution verification'}
cause: >-
  Every write in a dispatch has to sit inside the loop that is spread over workgroups or threads. Tiling left one
  outside, which the compiler refuses as a data race. The model is not at fault.
steps:
  - do: Drop the flag that disables distribution, or upgrade to IREE 3.7.0, which fixes this error with that flag.
    when: {settings: {--iree-llvmcpu-disable-distribution: true}}
    unless: {versions: {iree: ">=3.7.0"}}
  - do: Compile with `--iree-opt-data-tiling=false`, since the stray operation comes from data tiling.
    when:
      # Data tiling is off by default since 3.8.0.
      - {message: {regex: '\.(un)?pack'''}, versions: {iree: "<3.8.0"}}
      - {message: {regex: '\.(un)?pack'''}, settings: {--iree-opt-data-tiling: true}}
  - do: Compile with `--iree-opt-level=O0`, which fuses less.
    when: {settings: {--iree-opt-level: [O2, O3]}}
  - do: >-
      Attach the failing dispatch, which `--iree-hal-dump-executable-sources-to=FOLDER` writes, with your full command.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/21504
  - https://github.com/iree-org/iree/pull/21508
  - https://github.com/iree-org/iree/issues/22204
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Codegen/Common/VerifyWorkgroupDistribution.cpp
examples:
  - |
    model.mlir:130:12: error: 'linalg.pack' op write affecting operations on global resources are restricted to workgroup distributed contexts.
counterexamples:
  - |
    model.mlir:52:11: error: 'func.func' op failed to distribute
