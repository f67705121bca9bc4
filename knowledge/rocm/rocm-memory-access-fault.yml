id: rocm-memory-access-fault
title: the AMD GPU accessed memory that is not mapped for it
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'Memory access fault by GPU|GPU memory access fault|HSA_STATUS_ERROR_MEMORY_(APERTURE_VIOLATION|FAULT)'}
  - message: {regex: '\[(gfx|mm)hub\d?\] (no-retry |retry )?page fault'}
outranks: [rocm-kfd-unusable, rocm-driver-not-loaded]
redundant_if:
  - message: {regex: 'on address \W?\(nil\)'}  # only the consequence of an allocation that failed
    context: {regex: 'Video memory allocation failed|Allocation failed : Device memory'}
  - mentions: {regex: '(?i)\bhip[/_-]samples\b|\b(0_Intro|2_Cookbook)/'}  # has ruled out their own program
cause: >-
  Reports trace this to out-of-bounds accesses in a GPU kernel, to miscompiled kernels, to bugs in the amdgpu driver,
  its firmware or transfers between GPUs, and to an `HSA_OVERRIDE_GFX_VERSION` that does not suit the GPU. A kernel that
  runs on other drivers can still read out of bounds.
steps:
  - do: Unset `HSA_OVERRIDE_GFX_VERSION`, and use a build for the GPU's own `gfx` target.
    when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
    unless: {mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
  - do: >-
      Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the GPU kernel that probably faulted.
    when: {message: Memory access fault by GPU, facts: {runtime: pytorch}}
    unless: {settings: {AMD_SERIALIZE_KERNEL: true}}
    look_further: true
  - do: >-
      Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the likely GPU kernel.
    unless:
      - settings: {AMD_SERIALIZE_KERNEL: true}
      - message: Memory access fault by GPU
        facts: {runtime: pytorch}
    look_further: true
  - do: Try a newer ROCm, and rebuild with its compiler.
    look_further: true
  - do: For a fault that comes only with several GPUs or processes, try another Linux kernel and `linux-firmware`.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {gpus: one}
    look_further: true
sources:
  - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
  - https://github.com/ROCm/ROCm/issues/664
  - https://github.com/ROCm/ROCm/issues/851
  - https://github.com/ROCm/ROCm/issues/4526
  - https://github.com/ROCm/ROCm/issues/2153
  - https://github.com/ROCm/ROCm/issues/1220
  - https://github.com/ROCm/ROCm/issues/1902
  - https://github.com/ROCm/ROCm/issues/383
  - https://github.com/ROCm/ROCm/issues/5724
  - https://github.com/ROCm/ROCm/issues/5824
examples:
  - |
    Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
    Aborted (core dumped)
  - |
    [  812.331002] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)
counterexamples:
  - |
    [  812.331002] BUG: unable to handle page fault for address: 0000000000001000
  - |
    HW Exception by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) reason :GPU Hang
variants:
  - when:
      - mentions: {regex: '\benqueue_kernel\b'}
    title: an OpenCL program that enqueues kernels from the device accessed unmapped memory
    cause: >-
      `enqueue_kernel` needs a device-side queue. Without one, ROCm faults at a null address, even where the same code
      runs on NVIDIA's driver. Queues are host-side by default, and `get_default_queue()` needs a device-side one.
    steps:
      - >-
        Create a default device queue too: call `clCreateCommandQueueWithProperties` with `CL_QUEUE_ON_DEVICE |
        CL_QUEUE_ON_DEVICE_DEFAULT | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`.
    sources:
      - https://github.com/ROCm/ROCm/issues/3748
    examples:
      - |
        It happens when my kernel calls enqueue_kernel.

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address (nil). Reason: Page not present or supervisor privilege.
  - when:
      - mentions: [{regex: '(?i)Name: +gfx1151|Ryzen AI Max|\b80[56]0S\b'}, {regex: 'client ID: CPF\b'}]
      - title: {regex: '(?i)Strix.Halo|\bgfx1151\b'}
        mentions: {regex: 'client ID: CPF\b'}
    title: a Strix Halo GPU's command processor accessed unmapped memory
    cause: >-
      The faulting client, CPF, is the GPU's command processor, not a program's kernel. AMD has reproduced this by
      installing `amdgpu-dkms`, and MES firmware 0x83 has caused it too.
    steps:
      - do: >-
          Install a kernel from AMD's Ryzen guide, remove `amdgpu-dkms` and `amdgpu-dkms-firmware`, and reboot: AMD has
          reproduced this fault with the DKMS driver.
        when: {mentions: {regex: '(?i)amdgpu-dkms|(^|[^-\w])dkms\b'}}
      - do: >-
          Use `linux-firmware` 20260110 or later, rebuild the initramfs and reboot: MES firmware 0x83, from 20251125, is
          broken.
        unless: {mentions: {regex: 'MES feature version.*0x0+(7.|8[^3])|firmware\S* \D{0,12}(20251111|2026\d{4})'}}
      - do: >-
          Check `dkms status` for amdgpu, and the firmware with `sudo sh -c 'grep MES
          /sys/kernel/debug/dri/*/amdgpu_firmware_info'`.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/6182
      - https://github.com/ROCm/ROCm/issues/5724
      - https://github.com/ROCm/ROCm/issues/5824
    examples:
      - |
        GPU: Radeon 8060S

        [  212.331002] amdgpu 0000:c5:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:153 vmid:8 pasid:32771)
        [  212.331024] amdgpu 0000:c5:00.0: amdgpu:      Faulty UTCL2 client ID: CPF (0x4)
  - when:
      - message: {regex: 'Memory access fault by GPU|\[gfxhub\] page fault'}
        mentions: {regex: '(?i)Name: +gfx1151|Ryzen AI Max|\b80[56]0S\b'}
      - message: {regex: 'Memory access fault by GPU|\[gfxhub\] page fault'}
        title: {regex: '(?i)Strix.Halo|\bgfx1151\b'}
    title: a Strix Halo GPU accessed memory that is not mapped for it
    cause: >-
      On Strix Halo (gfx1151), `linux-firmware` 20251125 made even trivial programs fault. Faults in one workload have
      come from kernels or data types that do not support this GPU.
    steps:
      - do: >-
          Unset `HSA_OVERRIDE_GFX_VERSION`: a build for gfx1151, such as TheRock's, does not need it.
        when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
      - do: >-
          Use the original model: some quantised ones (MXFP4 with FP8) are for Instinct GPUs only.
        when: {mentions: {regex: '(?i)mxfp4'}, facts: {runtime: [vllm, sglang]}}
      - do: >-
          Check that `linux-firmware` is not 20251125, which is broken: use 20260110 or later and rebuild the initramfs.
          An installed `amdgpu-dkms-firmware` overrides it.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: {regex: 'MES feature version.*0x0+(7.|8[^3])|firmware\S* \D{0,12}(20251111|2026\d{4})'}
      - do: Use a build made for gfx1151, such as TheRock's.
        unless: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5724
      - https://github.com/ROCm/ROCm/issues/5824
      - https://github.com/ROCm/ROCm/issues/6157
    examples:
      - |
        GPU: Radeon 8060S

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:
      - message: Memory access fault by GPU
        mentions: {regex: '(?i)\bComfy ?UI\b'}
      - message: page fault
        title: {regex: '(?i)\bComfy ?UI\b'}
    title: the AMD GPU accessed unmapped memory while running ComfyUI
    cause: >-
      Some of these faults come with workflows that move models in and out of GPU memory, and stop when ComfyUI manages
      memory differently. Others are faults of one GPU kernel or of the driver.
    steps:
      - >-
        Start ComfyUI with `--disable-pinned-memory`, which has stopped faults that come as models are swapped, at a
        cost in speed.
      - Start ComfyUI with `--disable-smart-memory`, which has helped others, at a cost in speed.
      - do: Try a PyTorch build for your GPU, without `HSA_OVERRIDE_GFX_VERSION`.
        when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
        unless: {mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
      - do: >-
          Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the likely kernel.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5990
      - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
      - https://github.com/ROCm/ROCm/issues/5824
    examples:
      - |
        ComfyUI stops on the second image.

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:
      - facts: {runtime: vllm}
    title: the AMD GPU accessed unmapped memory while running vLLM
    cause: >-
      In vLLM, such faults have come from AITER kernels at certain batch shapes and from graph capture.
    steps:
      - Try `--enforce-eager`, which turns off graph capture and has avoided such faults.
      - do: For a mixture-of-experts model, try `VLLM_ROCM_USE_AITER_MOE=0`.
        when: {settings: {VLLM_ROCM_USE_AITER: 1}}
      - >-
        Try a smaller `--max-num-batched-tokens`: such faults have come at certain batch shapes.
      - do: >-
          Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and graphs off: the last lines name the likely kernel.
        look_further: true
    sources:
      - https://github.com/vllm-project/vllm/issues/43605
      - https://github.com/vllm-project/vllm/issues/57227
      - https://github.com/ROCm/aiter/issues/2187
    examples:
      - |
        $ vllm serve ./model

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:
      - mentions: {regex: '(?i)\b__kernel void\b|\b__global__ void\b|\b(my|our) (own )?(HIP|GPU) kernel|\bOpenCL\W+kernel'}
    title: a GPU kernel accessed memory that is not mapped for it
    cause: >-
      Kernels that seemed correct, and ran on other drivers, have turned out to read out of bounds. Less often the
      compiler or the driver is at fault. Look for an index that goes negative or wraps.
    steps:
      - do: >-
          Run with `HSA_TOOLS_LIB=/opt/rocm/lib/librocm-debug-agent.so.2 HSA_ENABLE_DEBUG=1`: it prints the faulting
          kernel and instruction, and with `-ggdb` the source line.
        unless: {facts: {os: windows}}
      - do: >-
          Guard loads with `if` or `?:`: OpenCL's `select()` evaluates all its arguments.
        when: {mentions: {regex: \bselect\(}}
    sources:
      - https://github.com/ROCm/rocr_debug_agent
      - https://github.com/ROCm/ROCm/issues/383
      - https://github.com/ROCm/ROCm/issues/253
    examples:
      - |
        My OpenCL kernel stops on large inputs.

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:  # the GPU's own target, not one in a build's list
      - mentions: {regex: '(?i)(^|[^;,\x27\w])gfx(1103|115[023])($|[^;\x27\w])|Radeon(\(TM\))? (7[468]0|8[4689]0)M\b'}
    title: an AMD GPU accessed unmapped memory, and the report names a Ryzen APU
    cause: >-
      On these APUs, reports tie such faults to the saving and resuming of compute waves (CWSR), and to `linux-firmware`
      20251125.
    steps:
      - do: Unset `HSA_OVERRIDE_GFX_VERSION`, and try a build for the GPU's own `gfx` target.
        when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
      - do: >-
          Try booting with `amdgpu.cwsr_enable=0`, which turns off preemption of compute work and has stopped occasional
          faults for several people.
        unless: {facts: {os: [windows, wsl, macos]}}
      - do: >-
          Replace `linux-firmware` 20251125, with which every GPU program faults, by a later one or 20251111. Rebuild
          the initramfs and reboot.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: {regex: 'MES feature version.*0x0+(7.|8[^3])|firmware\S* \D{0,12}(20251111|2026\d{4})'}
      - do: >-
          Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the likely kernel.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5616
      - https://github.com/ROCm/ROCm/issues/5724
      - https://github.com/ROCm/ROCm/issues/5824
    examples:
      - |
        GPU: Radeon 780M

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:
      - mentions: {regex: '(?i)\bautomatic1111\b|\bA1111\b|stable-diffusion-webui|\bwebui-user\.sh'}
    title: the AMD GPU accessed unmapped memory while running Stable Diffusion web UI
    cause: >-
      On the RX 7900 XTX, AMD reproduced such faults and avoided them by turning off half precision. They can come and
      go between runs with the same options.
    steps:
      - >-
        Add `--no-half-vae --precision full --no-half` to `COMMANDLINE_ARGS`. That takes more VRAM, but has stopped this
        fault on the RX 7900 XTX.
      - do: >-
          Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the likely kernel.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/3452
      - https://github.com/ROCm/ROCm/issues/3265
    examples:
      - |
        stable-diffusion-webui stops at the end of the first image.

        Memory access fault by GPU node-1 (Agent handle: 0x55d1c8a4e2b0) on address 0x7f3a1c200000. Reason: Page not present or supervisor privilege.
  - when:
      - message: {regex: 'page fault \(.*\bvmid:0 pasid:0\b'}
    title: the amdgpu driver logged a GPU page fault that names no process
    cause: >-
      With `pasid:0`, the driver attributes the access to no program. Such faults have followed a hang of the GPU's
      scheduler firmware (MES).
    steps:
      - do: Look above it in `sudo dmesg` for `MES failed` or a fault that names a process, and post the log from there.
        look_further: true
      - do: Say what was running, and how to reproduce it.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5670
      - https://github.com/ROCm/ROCm/issues/3265
    examples:
      - |
        [  812.331002] amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:153 vmid:0 pasid:0)
