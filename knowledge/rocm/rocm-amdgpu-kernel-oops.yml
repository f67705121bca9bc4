id: rocm-amdgpu-kernel-oops
title: the Linux kernel crashed in the amdgpu driver
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'NULL pointer dereference|unable to handle (kernel paging request|page fault)|general protection fault|kernel BUG at'}
    context: {regex: '\+0x[0-9a-f]+/0x[0-9a-f]+ \[amd(gpu|kfd|ttm|kcl)\]'}
redundant_if:
  # ROCm's own kernel builds, from before DKMS: there is no other driver to swap in.
  - mentions: {regex: '\d-kfd-compute-rocm-rel'}
cause: >-
  The fault is in kernel code, even when one program triggers it. Linux ships one amdgpu driver and ROCm another
  (`amdgpu-dkms`), which supports only certain kernels. Without `amdgpu-dkms`, an old kernel may give no display on a
  new GPU.
steps:
  - do: >-
      Try the newest `amdgpu-dkms` on a kernel that it supports, or a newer kernel's own driver: such crashes have ended
      with a fix in a later driver.
    look_further: true
  - do: >-
      Look for an amdgpu timeout or failure before the crash (`journalctl -k -b -1` after a restart), which may be the
      real fault.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/785
  - https://github.com/ROCm/ROCm/issues/1176
  - https://github.com/ROCm/ROCm/issues/1304
  - https://github.com/ROCm/ROCm/issues/4965
  - https://github.com/ROCm/ROCm/issues/2191
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
examples:
  - |
    [  91.204410] BUG: kernel NULL pointer dereference, address: 0000000000000040
    [  91.204431] RIP: 0010:kfd_process_device_init_vm+0x4c/0x2a0 [amdgpu]
    [  91.204502] Call Trace:
    [  91.204510]  kfd_ioctl+0x2f1/0x4a0 [amdgpu]
counterexamples:
  - |
    [  91.204410] BUG: kernel NULL pointer dereference, address: 0000000000000040
    [  91.204420] Modules linked in: amdgpu nvme ext4
    [  91.204431] RIP: 0010:nvme_irq+0x4c/0x2a0 [nvme]
variants:
  - when:
      - context: [{regex: 'Error: fail to get symbol (?P<symbol>\w+)'}, amdkcl]
    title: ROCm's DKMS driver cannot find a symbol that it needs in this kernel
    cause: >-
      The driver's compatibility layer, `amdkcl`, looks kernel symbols up by name when it loads, and stops if a
      required one is missing. A newer driver can need symbols that an older one did not.
    steps:
      - >-
        Boot a stock kernel that this ROCm release supports: the driver needs `{symbol}` in `/proc/kallsyms`.
      - >-
        Rebuild a kernel of your own with `CONFIG_KALLSYMS_ALL=y` (which needs `CONFIG_DEBUG_KERNEL`), and the driver
        after it.
    sources:
      - https://github.com/ROCm/ROCm/issues/1304
    examples:
      - |
        [    2.100100] Error: fail to get symbol reservation_ww_class
        [    2.100200] kernel BUG at /var/lib/dkms/amdgpu/4.0-23/build/amd/amdkcl/kcl_common.h:24!
        [    2.100300] RIP: 0010:amdkcl_fp_setup+0x21/0x60 [amdkcl]
  - when:
      - context: {regex: '\[powerplay\].*[Ff]ailed'}
        mentions: {regex: '(>|\btee) *\S*/pp_table\b'}
    title: the amdgpu driver crashed after a custom PowerPlay table was loaded
    cause: >-
      The log shows power management failing before the oops, which is probably a consequence of that failure.
    steps:
      - >-
        Reboot, and set clocks and voltages through OverDrive with `rocm-smi`, not by writing to `pp_table`. Wrong
        values can damage the card either way.
      - do: >-
          Attach the table that you wrote: the crash cannot be reproduced without it.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/429
    examples:
      - |
        # cat table.bin > /sys/class/drm/card1/device/pp_table
        [  60.100100] amdgpu: [powerplay] amdgpu: powerplay initialization failed
        [  62.204410] BUG: kernel NULL pointer dereference, address: 0000000000000040
        [  62.204431] RIP: 0010:vega10_read_sensor+0x4c/0x2a0 [amdgpu]
  - when:
      - frames: [{regex: '^amdgpu_pmops_runtime_(resume|suspend)\b'}]
    title: the amdgpu driver crashed while suspending or waking an idle GPU
    cause: >-
      The call trace passes through the driver's runtime power management, which powers a GPU down while nothing uses it.
    steps:
      - >-
        Boot with `amdgpu.runpm=0`, which keeps the GPU awake and so avoids this code, at the cost of more power when
        idle.
      - do: >-
          Say whether it also happens with the other amdgpu driver: the kernel's own, or `amdgpu-dkms` on a kernel that
          it supports.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/2198
      - https://github.com/zen-kernel/zen-kernel/issues/213
    examples:
      - |
        [  91.204410] BUG: kernel NULL pointer dereference, address: 0000000000000040
        [  91.204431] RIP: 0010:amdgpu_gart_map+0x4c/0x2a0 [amdgpu]
        [  91.204502] Call Trace:
        [  91.204510]  amdgpu_device_resume+0x91/0x2f0 [amdgpu]
        [  91.204520]  amdgpu_pmops_runtime_resume+0x71/0xe0 [amdgpu]
