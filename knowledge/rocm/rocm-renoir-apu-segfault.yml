id: rocm-renoir-apu-segfault
title: ROCm 5.0 crashes on the integrated GPU of Renoir and Cezanne APUs
runtime: rocm
certainty: suspected
match:
  - type: SIGSEGV
    frames: ['ImageRuntime::GetImageInfoMaxDimension']
    context: {regex: '/rocm-5\.0\b'}
cause: >-
  The runtime of ROCm 5.0 crashes when it queries the image limits of gfx90c, the GPU in many Ryzen 4000 and 5000
  APUs, even if the program means to use another GPU.
steps:
  - do: To use a discrete GPU, select it alone with `ROCR_VISIBLE_DEVICES`.
    unless: {facts: {gpus: one}}
  - To use the integrated GPU, set `HSA_OVERRIDE_GFX_VERSION=9.0.2`, which works for OpenCL but is unsupported.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/1673
  - https://github.com/ROCm/ROCm/issues/1686
examples:
  - |
    Thread 1 "clinfo" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a41c2e in rocr::image::ImageRuntime::GetImageInfoMaxDimension(hsa_agent_s, hsa_agent_info_t, void*) () from /opt/rocm-5.0.1/lib/libhsa-runtime64.so.1
    #1  0x0000555555555190 in main ()
counterexamples:
  - |
    Thread 1 "clinfo" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a41c2e in rocr::image::ImageRuntime::GetImageInfoMaxDimension(hsa_agent_s, hsa_agent_info_t, void*) () from /opt/rocm-6.2.0/lib/libhsa-runtime64.so.1
    #1  0x0000555555555190 in main ()
