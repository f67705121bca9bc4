id: iree-gpu-target-unknown
title: the compiler was given no GPU architecture that it knows
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'Unknown (HIP|ROCM|CUDA|Vulkan) target \W|(HIP|ROCM) target not set|missing GPU target in #hal\.executable\.target'}
cause: >-
  GPU code generation needs a description of the chip, which IREE looks up by name. A name that is not in its tables
  leaves it without one.
steps:
  - do: >-
      Pass the first name that `rocm_agent_enumerator` prints, as in `--iree-rocm-target=gfx1100` (before 3.11.0,
      `--iree-hip-target=gfx1100`).
    when: [{message: {regex: 'HIP|ROCM'}}, {facts: {backend: rocm}}]
  - do: Use `--iree-vulkan-target=ampere`, which newer NVIDIA GPUs run too; releases up to 3.11.0 do not know `sm_89`.
    when: {message: {regex: 'Vulkan target \W(sm_(89|9\d|1\d\d)|ada|rtx[45])'}}
  - do: Name an architecture such as `rdna3`, `ampere`, `valhall4` or `adreno` as the Vulkan target, not a triple.
    when: {message: Vulkan}
    unless: {message: {regex: 'Vulkan target \W(sm_(89|9\d|1\d\d)|ada|rtx[45])'}}
  - do: Target an older architecture, as in `--iree-cuda-target=sm_80`, whose PTX also runs on newer GPUs.
    when: [{message: CUDA}, {settings: {--iree-cuda-target: true}}]
  - >-
    Take the target's name from the table in the [deployment guide](https://iree.dev/guides/deployment-configurations/)
    for your GPU.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-rocm.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/gpu-vulkan.md
  - https://github.com/iree-org/iree/blob/main/compiler/plugins/target/CUDA/CUDATarget.cpp
examples:
  - |
    <unknown>:0: error: Unknown Vulkan target 'rdna3-unknown-linux'
  - |
    model.mlir:1:60: error: missing GPU target in #hal.executable.target
counterexamples:
  - |
    model.mlir:0:0: error: target backend 'hip' not registered; registered backends: [llvm-cpu, rocm]
