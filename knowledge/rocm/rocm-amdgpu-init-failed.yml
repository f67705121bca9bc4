id: rocm-amdgpu-init-failed
title: the amdgpu driver failed to start the GPU
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'Fatal error during GPU init|amdgpu:? .{0,40}probe .{0,30}failed with error -\d+'}
cause: >-
  This is the driver's last word after any failed start. Reports trace it to a faulty card, link or power cable, a
  kernel or firmware that does not suit the GPU, and passthrough to a virtual machine.
steps:
  - do: Check that ROCm supports this GPU on this hypervisor.
    when: {facts: {host: vm}}
  - >-
    Boot another kernel: the previous one after an update, or a later one for a GPU that is newer than the kernel.
  - >-
    Rule out the hardware: switch the power fully off, check the power cables and any BMC log, and try one card at a
    time.
  - do: Attach the unfiltered `sudo dmesg`.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/4533
  - https://github.com/ROCm/ROCm/issues/4454
  - https://github.com/ROCm/ROCm/issues/1038
  - https://github.com/ROCm/ROCm/issues/4992
  - https://github.com/ROCm/ROCm/issues/4017
  - https://github.com/ROCm/ROCm/issues/5008
  - https://github.com/ROCm/ROCm/issues/1357
  - https://github.com/ROCm/ROCm/issues/2927
examples:
  - |
    [    6.102311] amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
    [    6.102870] amdgpu: probe of 0000:03:00.0 failed with error -22
counterexamples:
  - |
    [    6.102870] nvme: probe of 0000:04:00.0 failed with error -12
variants:
  - when:
      - context: {regex: 'Doesn.t get (ack|msg:\d+|READY_TO_ACCESS_GPU) from pf'}
    title: the driver took the GPU for an SR-IOV virtual function; no host answered
    cause: >-
      A virtual function has to ask the host's driver, which owns the physical function ("pf"), for access to the GPU.
      That request timed out.
    steps:
      - do: On the host, check that AMD's GIM driver is loaded for this card, and read its errors in the host's `dmesg`.
        when: {facts: {host: vm}}
      - >-
        On an SR-IOV host, keep amdgpu away from the virtual functions. Without SR-IOV, check that ROCm supports this
        CPU and card.
    sources:
      - https://github.com/GPUOpen-LibrariesAndSDKs/MxGPU-Virtualization/issues/12
      - https://github.com/ROCm/ROCm/issues/233
    examples:
      - |
        [    8.310200] Doesn't get READY_TO_ACCESS_GPU from pf, give up
        [    8.310400] amdgpu 0000:00:08.0: amdgpu: Fatal error during GPU init
  - when:
      - message: {regex: 'Fatal error during GPU init|amdgpu:? .{0,40}probe .{0,30}failed with error -\d+'}
        context: {regex: 'amdgpu.*probe .*failed with error -12\b'}
    title: the amdgpu driver could not map or allocate memory while starting the GPU
    cause: >-
      Error -12 is `ENOMEM`. This early, it can mean that the card was given no PCI address range, however much RAM is
      free. `BAR` with "no space" or "failed to assign" in `sudo dmesg` confirms it.
    steps:
      - do: >-
          Turn on Above 4G Decoding and Resizable BAR in the BIOS. That may need CSM off, with which a system installed
          without UEFI won't boot.
        unless: {mentions: {regex: '(?i)above 4g'}}
      - do: Attach all of `sudo dmesg`, and give the card's VBIOS version.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/2927
    examples:
      - |
        [    5.201400] amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init
        [    5.201900] amdgpu: probe of 0000:03:00.0 failed with error -12
  - when:
      - context: {any: [atombios stuck in loop, gpu post error]}
        mentions: {regex: '(?i)\bESXi\b|\b(PCIe?|GPU)[ -]?pass-?thr|\bguest VM|(Hardware name|DMI): (QEMU|VMware)'}
    title: the GPU did not start after being passed through to a virtual machine
    cause: >-
      The guest's driver ran the card's start-up code (the VBIOS), which did not finish. Passthrough needs support in
      the GPU's firmware and driver. AMD plans no passthrough support for the MI50 or MI60.
    steps:
      - >-
        Run ROCm on the host, in containers if needed: AMD supports passthrough only for the GPUs and hypervisors in
        ROCm's system requirements.
      - do: >-
          On a KVM host, try the unofficial `vendor-reset` kernel module, which resets Polaris, Vega and early Navi
          cards for a guest.
        unless: {mentions: {regex: '(?i)ESXi|vendor-reset'}}
    sources:
      - https://github.com/ROCm/ROCm/issues/4017
      - https://github.com/gnif/vendor-reset/blob/master/README.md
      - https://github.com/ROCm/amdgpu/issues/157
    examples:
      - |
        With PCI passthrough:

        [   22.100100] amdgpu 0000:00:08.0: amdgpu: gpu post error!
        [   22.100400] amdgpu 0000:00:08.0: amdgpu: Fatal error during GPU init
  - when:
      - context: {regex: 'invalid ip discovery binary'}
        mentions: {regex: '(?i)\bMI3\d\d'}
    title: the driver could not read a valid hardware table from the GPU
    cause: >-
      The driver learns what the GPU consists of from its IP discovery table, and what it read was not valid.
    steps:
      - Switch the power fully off, which a reboot does not do.
      - Check that `dkms status` says `installed` for the running kernel, whose own driver may be older than the GPU.
      - Read the BMC's hardware log (on Dell, iDRAC's Lifecycle log) for GPU faults. One such GPU had to be replaced.
      - After an update, go back to the previous kernel and amdgpu driver.
      - do: Give the GPUs' firmware (IFWI/VBIOS) version, and attach the unfiltered `sudo dmesg`.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/4454
      - https://github.com/ROCm/ROCm/issues/5008
      - https://github.com/ROCm/ROCm/issues/3856
    examples:
      - |
        GPU: MI300X

        [   31.100100] amdgpu 0000:0c:00.0: amdgpu: get invalid ip discovery binary signature
        [   31.100400] amdgpu 0000:0c:00.0: amdgpu: Fatal error during GPU init
  - when:
      - context: {regex: 'amdgpu.*probe .*failed with error -22\b'}
        mentions: {regex: '(?i)Strix[ -](Halo|Point)|Radeon(\(TM\))? (80[456]0S|[678][4689]0M)\b'}
    title: the driver failed to start, perhaps because the kernel is older than the chip
    cause: >-
      The driver and its firmware come with the distribution, whose release may be older than the processor. A Ryzen AI
      Max that failed on Ubuntu 24.04 is reported to work on 25.10.
    steps:
      - do: Update `linux-firmware`, which lacks a file that the driver asked for.
        when: {mentions: Direct firmware load for amdgpu}
      - Boot a newer kernel (Ubuntu 24.04 has OEM kernels), or a live image of a newer release.
      - After an update, boot the previous kernel.
    sources:
      - https://github.com/ROCm/ROCm/issues/4992
      - https://github.com/holoiso-eol/holoiso/issues/772
      - https://packages.ubuntu.com/noble/linux-oem-24.04a
    examples:
      - |
        GPU: Radeon 890M

        [    4.100100] amdgpu 0000:c1:00.0: amdgpu: Fatal error during GPU init
        [    4.100400] amdgpu: probe of 0000:c1:00.0 failed with error -22
