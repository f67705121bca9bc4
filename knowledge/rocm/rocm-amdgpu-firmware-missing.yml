id: rocm-amdgpu-firmware-missing
title: the amdgpu driver cannot find this GPU's firmware
runtime: rocm
certainty: confirmed
match:
  - message: {regex: 'Fatal error during GPU init|amdgpu:? .{0,40}probe .{0,30}failed with error -\d+'}
    context:
      - {regex: 'Direct firmware load for amdgpu/(?P<file>[\w.]+) failed with error -2\b'}
      # Some firmware is optional, so the probe itself has to end with the same error.
      - {regex: 'amdgpu.*probe .*failed with error -2\b'}
cause: >-
  Error -2 means that a file was not found. The firmware is packaged apart from the driver, so an upgrade can leave it
  behind. ROCm's firmware package was formerly `rock-dkms-firmware`.
steps:
  - >-
    Reinstall the firmware (`amdgpu-dkms-firmware` with ROCm's driver, or a `linux-firmware` new enough to have
    `{file}`), rebuild the initramfs and restart.
sources:
  - https://github.com/ROCm/ROCm/issues/1357
  - https://github.com/ROCm/ROCm/issues/640
examples:
  - |
    [    5.201100] amdgpu 0000:03:00.0: Direct firmware load for amdgpu/navi10_gpu_info.bin failed with error -2
    [    5.201400] amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
    [    5.201900] amdgpu: probe of 0000:03:00.0 failed with error -2
counterexamples:
  - |
    [    5.201100] amdgpu 0000:03:00.0: Direct firmware load for amdgpu/navi10_gpu_info.bin failed with error -2
    [    5.201400] amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
    [    5.201900] amdgpu: probe of 0000:03:00.0 failed with error -110
