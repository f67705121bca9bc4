id: iree-driver-not-registered
title: this IREE runtime has no driver of the requested name
runtime: iree
certainty: confirmed
match:
  - message: {regex: "no driver '(?P<driver>[\\w-]+)' registered"}
cause: >-
  Drivers are chosen when the runtime is built, and their names differ from the compiler's backends. The `dylib` and
  `vmvx` drivers became `local-task` and `local-sync` in June 2022.
steps:
  - do: Use `local-task` or `local-sync`, the drivers that run CPU modules.
    when: {message: {regex: 'no driver ''(llvm-cpu|cpu|dylib\S*|vmvx\S*|local)'''}}
  - do: Use `hip`, the driver that runs `rocm` modules.
    when: {message: "no driver 'rocm'"}
  - do: Replace `{driver}` with one of the drivers that `iree-run-module --list_drivers` shows.
    unless: {mentions: list_drivers}
  - do: >-
      Register the driver before creating the device, for example with
      `iree_runtime_instance_options_use_all_available_drivers`.
    when: {facts: {language: cpp}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/pull/9365
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/index.md
examples:
  - |
    runtime/src/iree/hal/driver_registry.c:319: NOT_FOUND; no driver 'llvm-cpu' registered; creating driver for device 'llvm-cpu'; creating VM context
counterexamples:
  - |
    runtime/src/iree/hal/drivers/cuda/cuda_dynamic_symbols.c:66: UNAVAILABLE; CUDA driver library 'libcuda.so'/'nvcuda.dll' not available; please ensure installed and in dynamic library search path; creating driver for device 'cuda'
