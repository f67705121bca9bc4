id: rocm-kfd-unusable
title: ROCm cannot open its compute device, `/dev/kfd`
runtime: rocm
certainty: symptom
match:
  - message: 'Unable to open /dev/kfd read-write'
  - message: {any: [hsa api call failure, HSA_STATUS_ERROR_OUT_OF_RESOURCES]}
    context: 'Unable to open /dev/kfd read-write'
outranks: [rocm-hsa-init-failed]
cause: >-
  The device is missing or refuses to open when the driver did not bring up a GPU for compute: the GPU is unsupported or
  stuck, or the DKMS module was not built and the kernel's own, older driver does not know the GPU. WSL has no
  `/dev/kfd` and needs ROCm's WSL packages.
steps:
  - do: Use ROCm's packages for WSL, which has no `/dev/kfd`.
    when: {facts: {os: wsl}}
  - do: >-
      Check that `dkms status` says `installed` for the kernel in `uname -r`, and rebuild a missing module. Reboot
      either way, as a GPU can be stuck.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - mentions: {regex: 'amdgpu[,/].*: installed'}
  - do: >-
      Read `sudo dmesg | grep kfd`. `PCI rejects atomics` points to the slot or CPU, and `missing in supported_devices`
      to a driver that doesn't know the card.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1318
  - https://github.com/ROCm/ROCm/issues/4043
  - https://github.com/ROCm/ROCm/issues/1464
  - https://github.com/ROCm/ROCm/issues/5379
  - https://github.com/ROCm/ROCm/issues/1384
  - https://github.com/ROCm/ROCm/issues/5007
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
examples:
  - |
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Invalid argument
    user is member of render group
counterexamples:
  - |
    OSError: [Errno 2] No such file or directory: '/sys/class/drm'
variants:
  - when:
      - mentions: 'trn=2 ACK should not assert'
    title: the driver keeps logging `trn=2 ACK should not assert`, and ROCm gets no GPU
    cause: >-
      The `/dev/kfd` error follows from the driver not bringing the card up. In one report, AMD suspected that the card
      had been given too small a PCI address range (BAR). That can happen in a Thunderbolt enclosure.
    steps:
      - >-
        Enable Above 4G Decoding and Resizable BAR in the BIOS, and disable CSM. Check first that `/sys/firmware/efi`
        exists: without it, the system needs CSM to boot.
      - For a card that worked before, reboot the host.
      - Try the card in another machine.
    sources:
      - https://github.com/ROCm/ROCm/issues/6176
    examples:
      - |
        [   41.200100] amdgpu 0000:05:00.0: amdgpu: trn=2 ACK should not assert! wait again !

        ROCk module is loaded
        Unable to open /dev/kfd read-write: Invalid argument
  - when:
      - mentions: {regex: '(?i)Raven Ridge|AMD RAVEN|Radeon Vega Mobile|1002:15d[d8]'}
    title: ROCm cannot open `/dev/kfd` on a machine with an older Ryzen APU
    cause: >-
      ROCm's support for Raven Ridge APUs never went beyond OpenCL, and even that depends on the IOMMU settings and the
      CRAT table in the machine's BIOS. That holds even when the kernel logs `kfd: added device`. Discrete RX 400 and
      500 cards (gfx8) are no longer supported either.
    steps:
      - >-
        Use the kernel's own amdgpu driver and enable the IOMMU. At most OpenCL may work: ROCm does not support this
        APU's Vega graphics.
      - >-
        Where `findmnt /dev` shows `noexec`, run `sudo mount -o remount,exec /dev`, which lifts that hardening until
        reboot.
    sources:
      - https://github.com/ROCm/ROCm/issues/1400
      - https://github.com/ROCm/ROCm/issues/1464
      - https://github.com/ROCm/rocminfo/issues/40
      - https://github.com/ROCm/ROCm/issues/1185
      - https://github.com/ROCm/ROCm/issues/1174
    examples:
      - |
        CPU: Ryzen 3 2200U with Radeon Vega Mobile Gfx

        ROCk module is loaded
        Unable to open /dev/kfd read-write: Bad address
  - when:
      - facts: {host: container}
    title: ROCm cannot open `/dev/kfd` in a container
    cause: >-
      A container uses its host's driver and device nodes, so the fault can be in either the host or the container.
    steps:
      - do: Start a fresh container with `--device /dev/kfd --device /dev/dri`.
        unless:
          - mentions: {regex: 'device[= ]/dev/kfd'}
          - context: 'read-write: Invalid argument'
      - >-
        Run `rocminfo` on the host, and reboot the host should it fail there too: a GPU can get stuck, as after
        passthrough to a VM.
      - do: On a host with `amdgpu-dkms`, check that `dkms status` says `installed` for the running kernel.
        unless: {facts: {os: [windows, wsl, macos]}}
    sources:
      - https://github.com/ROCm/ROCm/issues/4043
      - https://github.com/ROCm/ROCm/issues/5379
      - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
      - https://github.com/ROCm/ROCm/issues/1318
    examples:
      - |
        In a Docker container:

        ROCk module is loaded
        Unable to open /dev/kfd read-write: Invalid argument
