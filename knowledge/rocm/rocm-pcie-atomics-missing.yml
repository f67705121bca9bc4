id: rocm-pcie-atomics-missing
title: the GPU's PCIe path does not support atomics
runtime: rocm
certainty: confirmed
match:
  - message: {any: [PCI rejects atomics, Pcie atomics not enabled]}
  - message: {regex: 'hsa api call failure|HSA_STATUS_ERROR_OUT_OF_RESOURCES|clGet(Platform|Device)IDs|Unable to open /dev/kfd'}
    mentions: {regex: 'skipped device \S+ PCI rejects atomics'}
cause: >-
  ROCm needs PCIe 3.0 atomics between the CPU and many GPUs. Older CPUs, slots wired through the chipset and some
  virtual machines do not pass them on.
steps:
  - do: Have the hypervisor pass AtomicOps through to the guest.
    when: {facts: {host: vm}}
  - >-
    Check the CPU first: it must be Haswell, Ryzen or newer. With one, put the card in a PCIe 3.0 slot that is wired
    directly to the CPU.
sources:
  - https://github.com/ROCm/ROCm/issues/796
  - https://github.com/ROCm/ROCm/issues/923
  - https://github.com/ROCm/ROCm/issues/653
  - https://github.com/ROCm/ROCm/issues/1711
examples:
  - |
    [    3.412210] kfd kfd: skipped device 1002:67df, PCI rejects atomics
    hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
counterexamples:
  - |
    [    3.412210] kfd kfd: added device 1002:67df
    hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
