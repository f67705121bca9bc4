id: iree-gpu-library-not-loadable
title: IREE cannot load the GPU vendor's library for the chosen device
runtime: iree
certainty: confirmed
match:
  - message: {regex: "(CUDA driver|HIP runtime) library '\\S+ not available"}
  - message: Vulkan loader library not found; ensure it is installed
  - message: Vulkan runtime library not available; ensure installed
cause: >-
  IREE's GPU drivers open `libcuda`, `libamdhip64` or `libvulkan` at run time. IREE's packages do not include them.
steps:
  - do: Install ROCm, and set `IREE_HIP_DYLIB_PATH` to the folder that holds its HIP runtime library.
    when: {message: HIP runtime library}
  - do: Install the NVIDIA driver, which brings this library; the CUDA toolkit does not.
    when: {message: CUDA driver library}
    unless: {facts: {host: container}}
  - do: Start the container with `--gpus all`, which mounts the host's CUDA driver library.
    when: {message: CUDA driver library, facts: {host: container}}
  - do: Install your GPU's Vulkan driver and the Vulkan loader (`libvulkan1` on Debian and Ubuntu).
    when: {message: {any: [Vulkan loader, Vulkan runtime library]}}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/drivers/cuda/cuda_dynamic_symbols.c
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/drivers/hip/registration/driver_module.c
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/drivers/vulkan/util/libvulkan.c
examples:
  - |
    runtime/src/iree/hal/drivers/cuda/cuda_dynamic_symbols.c:66: UNAVAILABLE; CUDA driver library 'libcuda.so'/'nvcuda.dll' not available; please ensure installed and in dynamic library search path; creating driver for device 'cuda'
  - |
    runtime/src/iree/hal/drivers/hip/dynamic_symbols.c:155: UNAVAILABLE; HIP runtime library 'amdhip64.dll'/'libamdhip64.so' not available: please ensure installed and in dynamic library search path:
      Tried: libamdhip64.so
  - |
    runtime/src/iree/hal/drivers/vulkan/dynamic_symbols.cc:166: UNAVAILABLE; Vulkan runtime library not available; ensure installed and on path; creating driver for device 'vulkan'
counterexamples:
  - |
    runtime/src/iree/hal/driver_registry.c:319: NOT_FOUND; no driver 'cuda' registered; creating driver for device 'cuda'
