id: rocm-strix-firmware-mismatch
title: this Ryzen AI APU's amdgpu driver and firmware do not work together
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'Memory access fault by GPU|\[gfxhub\] page fault'}
    mentions: [{regex: 'PROTECTION_FAULT_STATUS: ?0x00800932'}, {regex: '(?i)gfx115[01]|Ryzen AI|\b(8[89]0M|80[56]0S)\b'}]
redundant_if:
  - title: {regex: '\b0x83\b|\b20251125\b'}  # has found the firmware already
cause: >-
  Fault status `0x00800932` comes from the GPU's command processor, not from a program's kernel. On Strix APUs it has
  been traced to MES firmware 0x83 (`linux-firmware` 20251125) and to a driver and firmware from different releases;
  some reports remain unexplained. `amdgpu-dkms-firmware` overrides `linux-firmware`, even when left over.
steps:
  - do: >-
      Replace MES firmware 0x83, which this report shows and which is broken: install `linux-firmware` 20260110 or
      later, remove any `amdgpu-dkms-firmware`, and rebuild the initramfs.
    when: {mentions: {regex: 'MES feature version.*0x0+83'}}
  - do: >-
      Check `sudo sh -c 'grep MES /sys/kernel/debug/dri/*/amdgpu_firmware_info'`. Version 0x83 is broken: change to
      another, such as 0x80, and rebuild the initramfs.
    unless: {mentions: MES feature version}
  - do: >-
      Remove `amdgpu-dkms` and `amdgpu-dkms-firmware`, which AMD's Ryzen set-up does not use, or install both from one
      release.
    when: {mentions: {regex: '(?i)amdgpu-dkms|(^|[^-\w])dkms\b'}}
  - Update the kernel and `linux-firmware` together, and rebuild the initramfs.
  - On kernels before 6.18, boot with `amdgpu.cwsr_enable=0`, which avoids a separate hang.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/5724
  - https://github.com/ROCm/ROCm/issues/5991
  - https://github.com/ROCm/ROCm/issues/6191
  - https://github.com/ROCm/ROCm/issues/6182
  - https://github.com/ROCm/TheRock/blob/main/docs/faq.md
examples:
  - |
    Agent 2: gfx1151
    [  212.331002] amdgpu 0000:c5:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:153 vmid:8 pasid:32771)
    [  212.331020] amdgpu 0000:c5:00.0: amdgpu: GCVM_L2_PROTECTION_FAULT_STATUS:0x00800932
    [  212.331024] amdgpu 0000:c5:00.0: amdgpu:      Faulty UTCL2 client ID: CPF (0x4)
counterexamples:
  - |
    Agent 2: gfx1151
    [  212.331002] amdgpu 0000:c5:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)
    [  212.331020] amdgpu 0000:c5:00.0: amdgpu: GCVM_L2_PROTECTION_FAULT_STATUS:0x00801031
    [  212.331024] amdgpu 0000:c5:00.0: amdgpu:      Faulty UTCL2 client ID: TCP (0x8)
