id: rocm-image-extension-segfault
title: ROCm's optional image library crashes while OpenCL queries the GPU
runtime: rocm
certainty: suspected
match:
  - type: SIGSEGV
    frames: [libhsa-ext-image64, {regex: 'GpuAgent::GetInfo|hsa_amd_image_get_info_max_dim'}]
cause: >-
  With ROCm 2.10 and 3.0, `libhsa-ext-image64` has crashed on Raven Ridge APUs when asked for the largest image size.
steps:
  - do: >-
      Install `hsa-ext-rocr-dev` from ROCm 2.9, and leave the rest as it is: that has worked on Ryzen APUs with ROCm
      2.10 and 3.0.
    unless: {versions: {rocm: '>=3.1'}}
  - Move `libhsa-ext-image64.so*` out of `/opt/rocm/hsa/lib`, which turns off OpenCL's image support.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/962
  - https://github.com/ROCm/ROCm/issues/954
examples:
  - |
    Thread 1 "clinfo" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff4a1b220 in ?? () from /opt/rocm/hsa/lib/libhsa-ext-image64.so.1
    #1  0x00007ffff6a41c2e in amd::GpuAgent::GetInfo(hsa_agent_info_t, void*) const () from /opt/rocm/hsa/lib/libhsa-runtime64.so.1
    #2  0x0000555555555190 in main ()
counterexamples:
  - |
    Thread 1 "clinfo" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a41c2e in amd::GpuAgent::GetInfo(hsa_agent_info_t, void*) const () from /opt/rocm/hsa/lib/libhsa-runtime64.so.1
    #1  0x0000555555555190 in main ()
