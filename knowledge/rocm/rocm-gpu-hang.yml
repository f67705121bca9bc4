id: rocm-gpu-hang
title: the AMD GPU stopped responding
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'HW Exception by GPU.*GPU Hang'}
  - message: {regex: 'ring (gfx|comp|sdma)[\w.]* timeout|qcm fence wait loop timeout expired'}
cause: >-
  Work on the GPU did not finish in time. Many solved reports were bugs in the Linux kernel, the firmware or ROCm. A
  page fault or a PCIe error earlier in the kernel log is a better lead than the timeout that follows it. A CPU or slot
  without PCIe atomics hangs like this too.
steps:
  - do: >-
      Try a newer ROCm and Linux kernel: such hangs are often bugs in either, and some are gone in ROCm 7.2.
    when: {versions: {rocm: <7.2}}
    unless: {facts: {os: [windows, wsl, macos]}}
  - do: >-
      Boot with `iommu=pt`, against hangs that need several GPUs together. It weakens the protection of memory from
      devices.
    when: {title: {regex: '(?i)multi.?gpu|dual|(two|several|multiple|[2-8]x?) gpus|[nr]ccl|p2p'}}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - mentions: iommu=pt
  - do: >-
      Try another Linux kernel (LTS or newest) with current `linux-firmware`, and your distribution's driver in place of
      `amdgpu-dkms`.
    unless: {facts: {os: [windows, wsl, macos]}}
    look_further: true
  - do: >-
      Look for the first error in the kernel log: after a forced reboot, `journalctl -k -b -1`.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/40
  - https://github.com/ROCm/ROCm/issues/6137
  - https://github.com/ROCm/ROCm/issues/5724
  - https://github.com/ROCm/ROCm/issues/5908
  - https://github.com/ROCm/ROCm/issues/5825
  - https://github.com/ROCm/ROCm/issues/1493
  - https://github.com/ROCm/ROCm/issues/5590
  - https://github.com/ROCm/ROCm/issues/6386
examples:
  - |
    HW Exception by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) reason :GPU Hang
  - |
    [ 1204.110923] [drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring gfx_0.0.0 timeout, signaled seq=4410, emitted seq=4412
counterexamples:
  - |
    HW Exception by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) reason :ECC
variants:
  - when:  # the GPU's own target, not one in a build's list
      - mentions: {regex: '(?i)(^|[^;,\x27\w])gfx(1103|115[01])($|[^;\x27\w])|\b(7[68]0M|8[89]0M|80[56]0S)\b|\bStrix[ -](Halo|Point)'}
    title: the AMD GPU stopped responding, on a machine with a Ryzen APU
    cause: >-
      On these integrated GPUs, saving and restoring running compute work (CWSR) has hung the GPU's scheduler. On Strix
      Halo, kernel 6.19 with its own driver and a recent TheRock build has stopped such hangs.
    steps:
      - do: Use TheRock's gfx1103 build in place of `HSA_OVERRIDE_GFX_VERSION`.
        when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}, mentions: {regex: gfx1103|780M}}
      - do: >-
          Boot with `amdgpu.cwsr_enable=0`. That has stopped such hangs on the 780M and Strix Halo, though AMD warns of
          side effects.
        when: {mentions: {regex: 'GPU Hang|MES (failed|might)|ring comp[\w.]* timeout'}}  # compute hung, not the desktop
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: cwsr_enable=0
      - do: Try a newer kernel with its own amdgpu driver, and a recent ROCm.
        unless: {facts: {os: [windows, wsl, macos]}}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5590
      - https://github.com/ROCm/ROCm/issues/5724
      - https://github.com/ROCm/ROCm/issues/4557
    examples:
      - |
        GPU: Radeon 780M

        HW Exception by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) reason :GPU Hang
