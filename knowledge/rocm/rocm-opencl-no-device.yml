id: rocm-opencl-no-device
title: OpenCL finds no AMD platform or GPU
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'clGetPlatformIDs\s?\(-1001\)|clGetDeviceIDs\s?\(-1\)'}
  - type: 'cl::Error'
    message: {regex: 'clGet(Platform|Device)IDs'}
cause: >-
  ROCm's OpenCL reports no platform both when its library cannot be loaded and when it finds no GPU that it can use:
  an unsupported GPU or kernel, no PCIe atomics (as in some virtual machines), or no access to `/dev/kfd`. Releases
  have also broken single GPU families.
steps:
  - do: >-
      Run `rocminfo`. Without a GPU there, look for `PCI rejects atomics` in the kernel log; with one, run `ldd` on
      `libamdocl64.so`, whose `libtinfo5` has often been missing.
    unless:
      - facts: {os: windows}
      - facts: {pasted: rocminfo}
      - mentions: rocminfo
  - do: >-
      Run `sudo dmesg | grep -i kfd`: it shows a skipped device, and no output suggests an unsupported kernel.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
  - do: Check that the `.icd` file in `/etc/OpenCL/vendors` names an existing `libamdocl64.so`.
    unless: {facts: {os: windows}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/753
  - https://github.com/ROCm/ROCm/issues/1331
  - https://github.com/ROCm/ROCm/issues/778
  - https://github.com/ROCm/ROCm/issues/668
  - https://github.com/ROCm/ROCm/issues/1011
  - https://github.com/ROCm/ROCm/issues/659
  - https://github.com/ROCm/ROCm/issues/307
  - https://github.com/ROCm/ROCm/issues/362
  - https://github.com/ROCm/ROCm/issues/1324
  - https://github.com/ROCm/ROCm/issues/1477
examples:
  - |
    ERROR: clGetPlatformIDs(-1001)
  - |
    terminate called after throwing an instance of 'cl::Error'
      what():  clGetPlatformIDs
counterexamples:
  - |
    ERROR: clBuildProgram(-11)
variants:
  - when:
      - mentions: [{regex: 'Name: +gfx90[2c]\b'}, {regex: '(?s)Device Type: +GPU.*Device Type: +GPU'}]
    title: OpenCL finds no AMD GPU on a machine with an APU and a card
    steps:
      - >-
        Connect your displays to the card, disable the integrated GPU in the BIOS, and run `clinfo` again. One ROCm 2.x
        machine worked only so.
    sources:
      - https://github.com/ROCm/ROCm/issues/778
    examples:
      - |
        Name:                    gfx902
        Device Type:             GPU
        Name:                    gfx900
        Device Type:             GPU

        ERROR: clGetPlatformIDs(-1001)
  - when:
      - mentions: {regex: 'Device Type: +GPU'}
    title: OpenCL finds no AMD platform or GPU, although `rocminfo` lists one
    steps:
      - >-
        Run `ldd -r` on `libamdocl64.so` under `/opt/rocm`. `not found` is a missing dependency (often `libtinfo5`); an
        undefined symbol suggests mixed releases.
      - Put the full path of `libamdocl64.so` in the `.icd` file in `/etc/OpenCL/vendors`.
    sources:
      - https://github.com/ROCm/ROCm/issues/1324
      - https://github.com/ROCm/ROCm/issues/1331
      - https://github.com/ROCm/ROCm/issues/1063
      - https://github.com/ROCm/ROCm/issues/1011
    examples:
      - |
        Name:                    gfx900
        Device Type:             GPU

        ERROR: clGetPlatformIDs(-1001)
  - when:
      - facts: {host: vm}
      - mentions: {regex: '(?i)\b(PCIe?|GPU)[ -]pass-?through\b|\bESXi\b'}
    title: OpenCL finds no AMD platform or GPU in a virtual machine
    cause: >-
      ROCm's OpenCL reports no platform both when its library cannot be loaded and when it finds no GPU that it can use:
      an unsupported GPU or kernel, no PCIe atomics (as in some virtual machines), or no access to `/dev/kfd`. Releases
      have also broken single GPU families. A hypervisor may not pass atomics through even though `lspci` shows the
      card; VMware ESXi has failed this way.
    steps:
      - >-
        In the guest, look for `PCI rejects atomics` in `sudo dmesg`. With it, the card needs bare metal or a hypervisor
        that passes AtomicOps through.
    sources:
      - https://github.com/ROCm/ROCm/issues/307
      - https://github.com/ROCm/ROCm/issues/804
    examples:
      - |
        The card reaches the guest by PCI passthrough.

        ERROR: clGetPlatformIDs(-1001)
  - when:
      - message: clGetDeviceIDs
        mentions: AMD Accelerated Parallel Processing
    title: AMD's OpenCL platform loads, but finds no GPU
    cause: >-
      The platform is registered and its library loads. Either the runtime below it offers no GPU, or a library that is
      loaded later is missing. `rocm-smi` can list a GPU that compute cannot use. ROCm has also failed on a new CPU
      generation until a later release.
    steps:
      - do: >-
          Post the output of `rocminfo`, the full `sudo dmesg` and your CPU model: without a GPU in `rocminfo`, the
          fault is below OpenCL.
        unless:
          - facts: {pasted: rocminfo}
          - facts: {os: windows}
        look_further: true
      - do: Run `strace clinfo`, which shows any library that is not found.
        unless: {facts: {os: windows}}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/843
      - https://github.com/ROCm/ROCm/issues/1063
    examples:
      - |
        Platform Name: AMD Accelerated Parallel Processing
        ERROR: clGetDeviceIDs(-1)
