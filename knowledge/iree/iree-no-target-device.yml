id: iree-no-target-device
title: the compiler was not told which device to compile for
runtime: iree
certainty: confirmed
match:
  - message: no HAL devices defined in the module
cause: IREE compiles ahead of time and has no default target.
steps:
  - do: For an NVIDIA GPU, pass `--iree-hal-target-device=cuda`, with its architecture in `--iree-cuda-target`.
    when: [{facts: {backend: cuda}}, {facts: {accelerator: nvidia}}]
  - >-
    For this machine's CPU, pass `--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu
    --iree-llvmcpu-target-cpu=host`.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/HAL/Transforms/VerifyDevices.cpp
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/index.md
examples:
  - |
    model.mlir:0:0: error: no HAL devices defined in the module; use the module-level hal.device.targets attribute, the --iree-hal-target-device= flag, or provide inputs with global !hal.devices defined
counterexamples:
  - |
    model.mlir:0:0: error: unregistered device alias "cpu"; ensure it is linked into the compiler (available = [ 'cuda' 'hip' 'local' 'metal' 'vulkan' ])
