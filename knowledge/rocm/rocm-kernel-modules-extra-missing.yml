id: rocm-kernel-modules-extra-missing
title: the amdgpu driver needs a kernel module that is not installed
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'ROCk module is NOT (loaded|live)|\(amdgpu( and \w+ drivers)? not found in modules\)'}
    mentions: 'amdgpu: Unknown symbol amd_iommu_'
cause: >-
  The unknown `amd_iommu_` symbols come from another kernel module. Ubuntu packages it apart from the kernel image, so
  a kernel installed by hand can lack it.
steps:
  - On Ubuntu, run `sudo apt install linux-modules-extra-$(uname -r)`, reinstall ROCm's DKMS driver and restart.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/1414
examples:
  - |
    ROCk module is NOT loaded, possibly no GPU devices

    [    3.100200] amdgpu: Unknown symbol amd_iommu_init_device (err -2)
counterexamples:
  - |
    ROCk module is NOT loaded, possibly no GPU devices
