id: rocm-mes-unresponsive
title: the AMD GPU's scheduler firmware (MES) stopped responding
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'MES failed to respon(d|se)|failed to remove hardware queue from MES|MES might be in unrecoverable state'}
  - message: {regex: '\[gfxhub\d?\] (no-retry |retry )?page fault'}
    context: {regex: 'MES failed to respon(d|se)'}
    title: {regex: '\bMES\b'}  # the title says that the hang is the subject, not the fault before it
outranks: [rocm-gpu-hang]
cause: >-
  On RDNA 3 and later, the MES firmware schedules the GPU's queues. It stops answering after some GPU faults, and
  through bugs in certain pairs of kernel and firmware, several of them in saving and resuming compute waves (CWSR). An
  installed `amdgpu-dkms-firmware` overrides `linux-firmware`.
steps:
  - >-
    Update the kernel, `linux-firmware` and ROCm together, and rebuild the initramfs: newer releases have ended such
    hangs for some, or made them rarer.
  - do: Post the MES version, from `sudo sh -c 'grep MES /sys/kernel/debug/dri/*/amdgpu_firmware_info'`.
    unless: {mentions: MES feature version}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/5151
  - https://github.com/ROCm/ROCm/issues/6018
  - https://github.com/ROCm/ROCm/issues/2196
  - https://github.com/ROCm/ROCm/issues/5508
  - https://github.com/ROCm/ROCm/issues/5724
  - https://github.com/ROCm/ROCm/issues/5590
  - https://github.com/ROCm/ROCm/issues/5844
  - https://github.com/ROCm/ROCm/issues/5616
examples:
  - |
    [ 2210.540112] amdgpu 0000:c5:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE
    [ 2210.540120] amdgpu 0000:c5:00.0: amdgpu: failed to remove hardware queue from MES, doorbell=0x1002
  - |
    Title: MES hangs under load

    [  310.100200] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32770)
    [  313.200300] amdgpu 0000:03:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE
counterexamples:
  - |
    [ 1204.110923] amdgpu 0000:03:00.0: amdgpu: ring sdma0 timeout, signaled seq=107, emitted seq=109
variants:
  - when:  # the GPU's own target, not one in a build's list
      - mentions: {regex: '(?i)(^|[^;,\x27\w])gfx(1103|115[0-3])($|[^;\x27\w])|\b(7[468]0|8[4689]0)M\b|\b80[56]0S\b|Strix.(Halo|Point)|Ryzen AI'}
    title: the GPU's scheduler firmware (MES) hung, on a machine with a Ryzen APU
    cause: >-
      The MES firmware schedules the GPU's queues. On these APUs it has hung through bugs in saving and resuming compute
      waves (CWSR), and through faulty firmware releases. On Strix Halo, MES 0x83 is broken and 0x80 has worked. An
      installed `amdgpu-dkms-firmware` overrides `linux-firmware`.
    steps:
      - do: >-
          Boot with `amdgpu.cwsr_enable=0`, which turns off preemption of compute work and has stopped these hangs for
          several people.
        unless: {mentions: cwsr_enable=0}
      - Update the kernel and `linux-firmware`, and rebuild the initramfs.
      - do: Post the MES version, from `sudo sh -c 'grep MES /sys/kernel/debug/dri/*/amdgpu_firmware_info'`.
        unless: {mentions: MES feature version}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/6018
      - https://github.com/ROCm/ROCm/issues/5151
      - https://github.com/ROCm/ROCm/issues/5616
      - https://github.com/ROCm/ROCm/issues/5724
    examples:
      - |
        GPU: Radeon 780M

        [ 2210.540112] amdgpu 0000:c5:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE
  - when:
      - mentions: {regex: '(?i)\bautomatic1111\b|\bA1111\b|stable-diffusion-webui|\bwebui-user\.sh'}
    title: the GPU's scheduler firmware (MES) hung under Stable Diffusion web UI
    steps:
      - >-
        Start the web UI with `--no-half-vae --precision full --no-half`. That takes more VRAM, but ended this hang on
        an RX 7900 XTX.
      - Update the kernel, `linux-firmware` and ROCm together, and rebuild the initramfs.
    sources:
      - https://github.com/ROCm/ROCm/issues/3265
      - https://github.com/ROCm/ROCm/issues/3452
      - https://github.com/ROCm/ROCm/issues/2196
    examples:
      - |
        It happens in stable-diffusion-webui.

        [ 2210.540112] amdgpu 0000:03:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE
