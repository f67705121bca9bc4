id: rocm-runtime-segfault
title: the ROCm runtime crashed in its own code
runtime: rocm
certainty: symptom
match:
  - type: SIGSEGV
    frames: [{regex: 'GpuAgent::|setupCpuAgent|ImageRuntime::|roc::Device::(init|create)|\bhsa_init\b|\bhipGetDevice(Count|Properties)\b'}]
    context: {regex: 'libamdhip64|libhsa-|libamdocl64|amdhip64\w*\.dll|\brocr::|\broc::'}
  - message: {regex: 'segfault at .* in lib(amdhip64|hsa-runtime64|amdocl64)'}
cause: >-
  Crashes here have been traced to a GPU that the release does not support (an integrated one, even when unused), to a
  kernel driver and ROCm libraries that do not go together, to Mesa's OpenCL drivers loaded beside ROCm's, and to bugs
  in single releases.
steps:
  - do: >-
      Try without Mesa's OpenCL: move `mesa.icd` and `rusticl.icd` out of `/etc/OpenCL/vendors`.
    when: {context: libamdocl64, mentions: {regex: '(?i)rusticl|mesa.icd|\bclover\b'}}
    unless: {facts: {os: windows}}
  - do: >-
      Hide any GPU that this release does not support, such as an integrated one, with `ROCR_VISIBLE_DEVICES` (on
      Windows, `HIP_VISIBLE_DEVICES`).
    when: {facts: {gpus: several}}
  - do: Check that this ROCm release supports your kernel and every AMD GPU in the machine, integrated ones included.
    look_further: true
  - do: After an upgrade, go back to the release that worked, and name both.
    look_further: true
  - do: Run with `AMD_LOG_LEVEL=4`, which shows how far the runtime gets.
    unless: {settings: {AMD_LOG_LEVEL: true}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1686
  - https://github.com/ROCm/ROCm/issues/3664
  - https://github.com/ROCm/ROCm/issues/5853
  - https://github.com/ROCm/ROCm/issues/1278
  - https://github.com/ROCm/ROCm/issues/4354
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
  - https://github.com/ROCm/ROCm/issues/1219
examples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a41c2e in ?? () from /opt/rocm/lib/libhsa-runtime64.so.1
    #1  0x00007ffff70b2a10 in ?? () from /opt/rocm/lib/libamdhip64.so.6
    #2  0x00007ffff6f1d3b4 in hipGetDeviceCount () from /opt/rocm/lib/libamdhip64.so.6
    #3  0x0000555555555190 in main ()
counterexamples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x0000555555555240 in fill_buffer (out=0x0) at main.cpp:12
    #1  0x0000555555555190 in main () at main.cpp:30
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a41c20 in rocr::HSA::hsa_signal_load_relaxed(hsa_signal_s) () from /opt/rocm/lib/libhsa-runtime64.so.1
    #1  0x0000555555555210 in main ()
variants:
  - when:
      - mentions: Failed to map wptr bo to GART
    title: the ROCm runtime crashed after the kernel driver refused it a queue
    cause: >-
      `Failed to map wptr bo to GART` comes from a step of queue creation that the driver takes on RDNA 3 and later. An
      override to an older family is a likely reason, though not a confirmed one.
    steps:
      - >-
        Set `HSA_OVERRIDE_GFX_VERSION` to your own GPU's family (`11.0.0` for gfx110x), or remove it: some applications
        set `10.3.0` themselves. This cause is not confirmed.
    sources:
      - https://github.com/jamiepine/voicebox/issues/469
      - https://github.com/vladmandic/sdnext/issues/913
      - https://github.com/ROCm/TheRock/issues/6016
      - https://github.com/ROCm/rocm-systems/pull/3461
    examples:
      - |
        amdgpu: Failed to pin bo. ret -1
        amdgpu: Failed to map wptr bo to GART
        python3[4120]: segfault at 20 ip 00007f3a11c4e1a0 sp 00007ffd2b1c3a10 error 4 in libhsa-runtime64.so.1[7f3a11c00000+130000]
  - when:
      - frames: [setupCpuAgent]
        context: {regex: '/rocm-3\.[7-9]\b'}
    title: the OpenCL runtime of ROCm 3.7 to 3.9 crashed while setting up a device
    cause: >-
      The runtime crashes as it picks the CPU agent that belongs to the GPU. It is reported on Ryzen APUs with Vega
      graphics (gfx902), which ROCm does not officially support.
    steps:
      - Try ROCm 3.10, as AMD suggests. Going back to 3.5 or 3.3 cured it for one reporter.
    sources:
      - https://github.com/ROCm/ROCm/issues/1219
      - https://github.com/ROCm/ROCclr/issues/17
      - https://github.com/ROCm/ROCm/issues/1278
    examples:
      - |
        Thread 1 "clinfo" received signal SIGSEGV, Segmentation fault.
        #0  0x00007ffff6a41c2e in roc::Device::setupCpuAgent() () from /opt/rocm-3.8.0/opencl/lib/libamdocl64.so
        #1  0x0000555555555190 in main ()
