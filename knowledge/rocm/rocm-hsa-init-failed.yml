id: rocm-hsa-init-failed
title: the ROCm runtime could not initialise a GPU
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'Call retu\w+ (4104|HSA_STATUS_ERROR)'}
  - message: hsa api call failure
  - message: HSA_STATUS_ERROR_OUT_OF_RESOURCES
    context: {any: [hsa api call failure, hsa_init, rocminfo]}
unless:
  - message: {regex: '(?i)aborting with error|Available Free mem'}
  - context: WSL environment detected
outranks: [rocm-opencl-no-device]
redundant_if:
  - mentions: [Call Trace, {regex: '\b(amdgpu|kfd)_\w+\+0x[0-9a-f]+/0x[0-9a-f]+ \[amd(gpu|kfd)\]'}]  # traced into the driver already
cause: >-
  The runtime gives this status (`HSA_STATUS_ERROR_OUT_OF_RESOURCES`, or 4104) for almost any failure to start, so it
  rarely means a lack of memory. Reports trace it to an unsupported GPU or kernel, a driver that was not built, no
  access to `/dev/kfd`, missing PCIe atomics and a GPU that was powered down. ROCm does not run on a CPU alone.
steps:
  - do: Join the `render` and `video` groups, and log in again.
    when: {mentions: {regex: '(?i)sudo \S*rocminfo\W+(works|is fine)|works (only )?(with sudo|as root)'}}
    unless: {facts: {os: [windows, wsl, macos]}}
  - do: Start the container with `--device /dev/kfd --device /dev/dri`.
    when: {facts: {host: container}}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - mentions: {regex: 'device[= ]/dev/kfd'}
  - do: >-
      Check that your ROCm release supports both the GPU and the kernel in `uname -r`: this status rarely means a lack
      of memory.
    unless: {facts: {os: [windows, wsl, macos]}}
    look_further: true
  - do: With DKMS, check that `dkms status` says `installed` for the running kernel.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - mentions: {regex: 'amdgpu[,/].*: installed'}
    look_further: true
  - do: >-
      Read `sudo dmesg | grep -E 'kfd|amdgpu'`, which shows a GPU that failed or was skipped. `PCI rejects atomics`
      points to the CPU or slot.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
  - do: Try `sudo rocminfo`. Where only that works, join the `render` and `video` groups and log in again.
    unless: {facts: {os: [windows, wsl, macos]}}
    look_further: true
  - do: Try booting with `amdgpu.runpm=0`, which keeps a laptop's GPU from powering down.
    when: {mentions: {regex: '(?i)\blaptop\b'}}
    unless: {facts: {os: [windows, wsl, macos]}}
sources:
  - https://github.com/ROCm/ROCm/issues/1080
  - https://github.com/ROCm/ROCm/issues/753
  - https://github.com/ROCm/ROCm/issues/1741
  - https://github.com/ROCm/ROCm/issues/554
  - https://github.com/ROCm/ROCm/issues/2191
  - https://github.com/ROCm/ROCm/issues/796
  - https://github.com/ROCm/ROCm/issues/582
  - https://github.com/ROCm/ROCm/issues/659
  - https://github.com/ROCm/ROCm/issues/923
examples:
  - |
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources. This error may also occur when the core runtime library needs to spawn threads or create internal OS-specific events.
  - |
    hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
counterexamples:
  - |
    :0:rocdevice.cpp :2875: 512044 us: Callback: Queue 0x7f10c4a00000 Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources. Code: 0x1008 Available Free mem : 12 MB
variants:
  - when:  # `modinfo` names Topaz firmware whatever the card, hence the suffix
      - mentions: {regex: '\bSI support provided by radeon|\b(Radeon HD|HD Radeon) ?[5-8]\d{3}[A-Z]?\b|\bgfx60[0-2]\b|\bTopaz (XT|PRO)\b'}
    title: ROCm could not start, and the report shows a GPU that it doesn't support
    cause: >-
      ROCm has never supported gfx6 (Southern Islands) or earlier GPUs. Of gfx7, only Hawaii had experimental support,
      and Topaz was left out of gfx8.
    steps:
      - do: >-
          Test with the old GPU removed or disabled: ROCm has never supported Radeon HD, other gfx6 or Topaz cards.
        when: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
      - do: >-
          Use another GPU for ROCm: reinstalling won't help Radeon HD, other gfx6 or Topaz cards. For OpenCL, see
          whether AMD's legacy `amdgpu-pro` stack lists yours.
        unless: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
    sources:
      - https://github.com/ROCm/ROCm/issues/444
      - https://github.com/ROCm/ROCm/issues/519
      - https://github.com/ROCm/ROCm/issues/662
    examples:
      - |
        [    1.204518] amdgpu 0000:02:00.0: SI support provided by radeon.
        hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
      - |
        03:00.0 Display controller: Advanced Micro Devices, Inc. [AMD/ATI] Topaz XT
        [    2.104411] amdgpu 0000:03:00.0: kfd not supported on this ASIC
        hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
  - when:
      - message: {regex: 'hsa api call failure|Call retu\w+ (4104|HSA_STATUS_ERROR_OUT_OF_RESOURCES)'}
        mentions: kfd not supported on this ASIC
    title: the amdgpu module that is loaded has no compute support for this GPU
    cause: >-
      The kernel logs `kfd not supported on this ASIC` for a GPU that its driver cannot use for compute. A GPU that ROCm
      does support gets it too when the distribution's older module was loaded in place of ROCm's. Keep an older kernel
      to boot from while you change the driver.
    steps:
      - do: >-
          Check that your ROCm release lists this GPU, and that `dkms status` says `installed` for the running kernel.
          `sudo dkms install amdgpu/VERSION` builds a missing module.
        unless: {mentions: {regex: 'amdgpu[,/].*: installed'}}
      - do: >-
          Rebuild the initramfs (`sudo update-initramfs -u`, or `sudo dracut -f` on RHEL) and reboot, so that the
          kernel's older module is not loaded.
        unless: {mentions: {any: [update-initramfs -u, dracut -f]}}
    sources:
      - https://github.com/ROCm/ROCm/issues/552
      - https://github.com/ROCm/ROCm/issues/667
      - https://github.com/ROCm/ROCm/issues/572
    examples:
      - |
        [    2.104411] amdgpu 0000:03:00.0: kfd not supported on this ASIC
        hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
  - when:
      - mentions:
          - {regex: '(?i)\b(Ellesmere|Baffin|Lexa|Fiji \[Radeon|polaris1\d_smu|RX ?[45][5-9]0X?\b|WX ?[2-7]100\b)'}
          - {regex: '(?i)\brocm[ -]?(rel-|v)?[4-7]\b'}  # earlier releases supported these cards
    title: ROCm could not start, and the report shows a Polaris or Fiji card
    cause: >-
      AMD ended official support for gfx8 around ROCm 4.0. The runtime gives this status for almost any failure to
      start, so it rarely means a lack of memory. `HSA_OVERRIDE_GFX_VERSION` does not help. A kernel as old as ROCm 3
      may get no security updates.
    steps:
      - do: >-
          Test with the gfx8 card removed: ROCm 4 and later do not support it, and it can stop ROCm for a newer GPU.
        when: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
      - do: >-
          Use a newer GPU, or ROCm 3.x with a kernel of that age: ROCm 4 and later do not officially support gfx8 cards.
        unless: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
      - For OpenCL alone, try `amdgpu-install`'s `--opencl=legacy` or, on ROCm 4.5 to 5.4, `ROC_ENABLE_PRE_VEGA=1`.
    sources:
      - https://github.com/ROCm/ROCm/issues/1864
      - https://github.com/ROCm/ROCm/issues/1741
      - https://github.com/ROCm/ROCm/issues/1401
      - https://github.com/ROCm/ROCm/issues/1659
    examples:
      - |
        ROCm 5.4 with an RX 580

        hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
        Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
  - when:
      - mentions: {regex: '\bkfd: (amdgpu: )?added device 1002:'}
    title: the kernel driver accepted a GPU, but the ROCm runtime could not start
    cause: >-
      The runtime gives this status (`HSA_STATUS_ERROR_OUT_OF_RESOURCES`, or 4104) for almost any failure to start, so
      it rarely means a lack of memory. Reports trace it to an unsupported GPU or kernel, a driver that was not built,
      no access to `/dev/kfd`, missing PCIe atomics and a GPU that was powered down. ROCm does not run on a CPU alone.
      `added device` shows that the driver took the GPU.
    steps:
      - do: Try booting with `amdgpu.runpm=0`, which keeps a laptop's GPU from powering down.
        when: {mentions: {regex: '(?i)\blaptop\b'}}
      - do: >-
          Remove `amdgpu-dkms`: on a recent Ryzen APU, AMD requires the kernel's own driver.
        when: {mentions: [{regex: '(?i)Ryzen AI|Strix.(Halo|Point)|gfx115\d'}, {regex: 'amdgpu-dkms|amdgpu[,/].*: installed'}]}
      - do: >-
          Install all of ROCm's libraries from one release and one packager: mixed packages have caused this.
        when:  # where AMD's own packages are not the usual source
          - mentions: {regex: '\b(Arch Linux|Manjaro|Gentoo|NixOS|Fedora)\b'}
          - facts: {install: source}
      - do: Try `sudo rocminfo`. Where only that works, join the `render` and `video` groups.
        look_further: true
      - do: Run `HSAKMT_DEBUG_LEVEL=7 rocminfo`, which logs what the driver refuses.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/693
      - https://github.com/ROCm/legacy-rocm-build/issues/5433
      - https://github.com/ROCm/ROCm/issues/554
    examples:
      - |
        [    4.310207] kfd kfd: amdgpu: added device 1002:73bf
        hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104
  - when:  # it fails for root too, or the user is in both groups
      - mentions: {regex: '(\bsudo|\S#) +\S*rocminfo\s+(ROCk module[^\n]*\s+)?hsa api call failure'}
      - mentions: {regex: '(?i)\b(added|am|user is)( [\w`]+){0,4} (to|in|of)( both)?( the)? \W?(video\W? and \W?render|render\W? and \W?video)\b'}
    title: the ROCm runtime could not initialise a GPU, probably not for lack of permissions
    steps:
      - do: Give the container both `/dev/kfd` and `/dev/dri`.
        when: {facts: {host: container}}
        unless: {mentions: {regex: 'device[= ]/dev/kfd'}}
      - do: >-
          Check that `dkms status` says `installed` for the kernel in `uname -r`. For a missing module, run `sudo dkms
          install amdgpu/VERSION` and reboot.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: {regex: 'amdgpu[,/].*: installed'}
      - do: >-
          Boot a kernel that your ROCm release supports and that is new enough for the GPU, and remove any separate
          `amdgpu-pro` driver.
        unless: {facts: {os: [windows, wsl, macos]}}
      - do: Read `sudo dmesg | grep -E 'kfd|amdgpu'`, which shows a GPU that was skipped or failed to resume.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - facts: {pasted: dmesg}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/582
      - https://github.com/ROCm/ROCm/issues/2191
      - https://github.com/ROCm/ROCm/issues/415
    examples:
      - |
        $ sudo rocminfo
        ROCk module is loaded
        hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
        Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
