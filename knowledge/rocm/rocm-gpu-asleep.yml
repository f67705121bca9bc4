id: rocm-gpu-asleep
title: ROCm cannot use the AMD GPU, probably because it powered down when idle
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'hsa api call failure|Call retu\w+ (4104|HSA_STATUS_ERROR_OUT_OF_RESOURCES)'}
    mentions: {any: [Expected integer value from monitor, amdgpu_device_ip_resume failed]}
cause: >-
  The driver suspends an idle GPU. `rocm-smi` can then print `Expected integer value from monitor`, and a failed wake-up
  leaves `amdgpu_device_ip_resume failed` in the kernel log. A firmware or hardware fault can give the same messages.
  Keeping it awake uses more power when idle.
steps:
  - Keep the GPU awake with `echo on | sudo tee /sys/bus/pci/drivers/amdgpu/*/power/control`.
  - Reboot with the kernel parameter `amdgpu.runpm=0`.
  - Try a newer kernel.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/4878
  - https://github.com/ROCm/rocm_smi_lib/issues/217
  - https://github.com/ROCm/ROCm/issues/554
  - https://github.com/ROCm/ROCm/issues/4226
  - https://github.com/ROCm/ROCm/issues/1758
  - https://github.com/ROCm/ROCm/issues/2191
examples:
  - |
    $ rocminfo
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
    $ rocm-smi
    Expected integer value from monitor, but got ""
counterexamples:
  - |
    $ rocminfo
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
