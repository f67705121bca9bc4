id: iree-device-not-found-for-module
title: the runtime has no device that can run this module's code
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'HAL device \S+ not found or unavailable'}
  - message: {regex: 'HAL device \S+ does not support any variant of executable'}
  - message: none of the executable binaries in the module are supported by the runtime
unless:
  # The compiler runs modules of its own to evaluate constants.
  - context: {regex: 'Program arguments: \S*iree-compile'}
cause: >-
  A module holds code for the targets named at compile time only, and checks at load that the program was given a
  matching device and can load that executable format.
steps:
  - do: Run with `--device={device}`, the device that the module was compiled for.
    when: {message: {regex: '#hal\.device\.target<"(?P<device>hip|cuda|vulkan|metal)"'}}
  - do: Compile the module again for a device that `iree-run-module --list_devices` shows on the machine that runs it.
    unless: {mentions: list_devices}
  - do: Set `--iree-llvmcpu-target-triple=TRIPLE` to the processor that runs the module, and run it on `local-task`.
    when: {message: embedded-elf-}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/issues/18749
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/index.md
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/HAL/Transforms/InitializeDevices.cpp
examples:
  - |
    iree/runtime/src/iree/modules/hal/module.c:120: UNAVAILABLE; none of the executable binaries in the module are supported by the runtime;
  - |
    <vm>:0: INCOMPATIBLE; HAL device `__device_0` not found or unavailable: #hal.device.target<"vulkan", [#hal.executable.target<"vulkan-spirv", "vulkan-spirv-fb">]>; ; creating VM context; creating run context
  - |
    ValueError: <vm>:0: NOT_FOUND; HAL device `__device_0` not found or unavailable: #hal.device.target<"hip", [#hal.executable.target<"rocm", "rocm-hsaco-fb">]>;
counterexamples:
  - |
    runtime/src/iree/hal/driver_registry.c:319: NOT_FOUND; no driver 'cpu' registered; creating driver for device 'cpu'
