id: rocm-driver-not-loaded
title: the amdgpu kernel driver is not loaded
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'ROCk module is NOT (loaded|live)|\(amdgpu( and \w+ drivers)? not found in modules\)'}
  - message: {any: [hsa api call failure, HSA_STATUS_ERROR_OUT_OF_RESOURCES, Unable to open /dev/kfd]}
    context: ROCk module is NOT loaded
unless:
  # Pasted into an issue form's field, under a report about something else.
  - mentions: {regex: 'rocminfo --support\s+(```\w*\s+)?ROCk module is NOT'}
outranks: [rocm-hsa-init-failed, rocm-kfd-unusable]
redundant_if:
  # An SR-IOV host running AMD's GIM driver, where loading amdgpu as well has crashed the machine.
  - mentions: {regex: '\bgim (info|error|warning):\('}
cause: >-
  Most often the DKMS module was not built for the running kernel, because this ROCm release does not support that
  kernel or its headers are missing. Secure Boot can also block it. Under WSL the driver is never loaded, by design.
  Turning Secure Boot off also gets past a rejected key, but weakens security.
steps:
  - do: >-
      Sign the amdgpu module: Secure Boot rejected its key.
    when: {mentions: {regex: Key was rejected by service|Required key not available}}
  - do: >-
      Load the driver on the host: a container uses its host's.
    when: {facts: {host: container}}
    unless: {facts: {os: [windows, wsl, macos]}}
  - do: >-
      Run `sudo modprobe amdgpu`. A module that is not found needs `amdgpu-dkms` reinstalled, on a kernel that this ROCm
      release supports.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {host: container}
      - mentions: modprobe amdgpu
  - do: >-
      Boot a kernel that this ROCm release supports, and reinstall `amdgpu-dkms`: `dkms status` must say `installed` for
      the kernel in `uname -r`.
    unless: {facts: {os: [windows, wsl, macos]}}
  - do: Check that `lspci` shows a supported AMD GPU, and read `sudo dmesg | grep -E 'amdgpu|kfd'`.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1414
  - https://github.com/ROCm/ROCm/issues/1807
  - https://github.com/ROCm/legacy-rocm-build/issues/4328
  - https://github.com/ROCm/ROCm/issues/5074
  - https://github.com/ROCm/ROCm/issues/5007
  - https://github.com/ROCm/ROCm/issues/1384
  - https://github.com/ROCm/ROCm/issues/1404
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
examples:
  - |
    ROCk module is NOT loaded, possibly no GPU devices
  - |
    ERROR:root:Driver not initialized (amdgpu not found in modules)
counterexamples:
  - |
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Invalid argument
variants:
  - when:
      - mentions: {regex: '(?i)\bSVGA II Adapter|\bvmwgfx\b|\bVMware (Workstation|Player|Fusion)\b|\bVirtualBox (Graphics Adapter|VM|guest)\b|\b(in|on|inside) (a )?VirtualBox\b'}
    title: the amdgpu driver is not loaded, in a VM that may have no GPU
    cause: A guest sees an emulated display adapter, not the host's GPU, unless that GPU is passed through to it.
    steps:
      - >-
        Run Linux directly on the machine, or under a hypervisor with PCIe passthrough: ROCm cannot use the emulated
        adapter of VMware or VirtualBox.
      - do: >-
          For a supported GPU that the guest's `lspci` lists, run `sudo modprobe amdgpu` to see whether the driver can
          load.
        look_further: true
    sources:
      - https://github.com/ROCm/legacy-rocm-build/pull/2114
      - https://github.com/ROCm/ROCm/issues/1626
      - https://github.com/ROCm/legacy-rocm-build/issues/1505
      - https://github.com/ROCm/amdgpu/issues/26
    examples:
      - |
        $ lspci | grep VGA
        00:0f.0 VGA compatible controller: VMware SVGA II Adapter
        $ rocminfo
        ROCk module is NOT loaded, possibly no GPU devices
  - when:
      - mentions: {regex: '(?i)NV(4|8|16|32)as[_ ]v4\b|\bNVv4\b'}
    title: the amdgpu kernel driver is not loaded, on an Azure NVv4 virtual machine
    cause: NVv4 machines get a virtual share of an MI25, meant for graphics and virtual desktops.
    steps:
      - >-
        Use another VM size: Microsoft documents NVv4 for Windows guests only.
      - do: >-
          Rule out the installation: boot a kernel that your ROCm release lists (Azure's can be too new), check `dkms
          status`, and run `sudo modprobe amdgpu`.
        look_further: true
    sources:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02d00dc8728a58aaf3d8af94e7223857d9a6155f/articles/virtual-machines/nvv4-series.md
      - https://github.com/ROCm/ROCm/issues/1807
    examples:
      - |
        VM size: Standard_NV8as_v4

        ROCk module is NOT loaded, possibly no GPU devices
  - when:
      - mentions: {regex: '\bamdgpu[,/] ?[\w.~+-]+, [\w.~+-]+, \w+: installed'}
    title: the amdgpu kernel driver is built but not loaded
    cause: >-
      DKMS reports the module as installed, but only for the kernel that it names, and a module can build on a kernel
      that ROCm does not support.
    steps:
      - do: >-
          Sign the amdgpu module: Secure Boot rejected its key. Turning Secure Boot off also works, but weakens
          security.
        when: {mentions: {regex: Key was rejected by service|Required key not available}}
      - Boot a kernel that both `dkms status` names and this ROCm release supports, and run `sudo modprobe amdgpu`.
      - Look for an amdgpu blacklist entry in `/etc/modprobe.d` and `/proc/cmdline`.
    sources:
      - https://github.com/ROCm/ROCm/issues/1807
      - https://github.com/ROCm/amdgpu/issues/115
    examples:
      - |
        $ dkms status
        amdgpu/6.8.5-2009582.24.04, 6.8.0-41-generic, x86_64: installed
        $ rocminfo
        ROCk module is NOT loaded, possibly no GPU devices
