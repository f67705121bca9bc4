id: rocm-kernel-not-loadable
title: HIP could not load a kernel for this GPU
runtime: rocm
certainty: symptom
match:
  - message: {regex: '(?i)(HIP|ROCm) error\W.{0,60}(invalid device function|device kernel image is invalid|shared object initialization failed|invalid kernel file)'}
  - message: {regex: 'hipErrorInvalid(DeviceFunction|Image|KernelFile)|HSA_STATUS_ERROR_INVALID_(ISA|CODE_OBJECT)'}
  - message: {any: [invalid device function, device kernel image is invalid]}
    context: {regex: 'hipError|HIP error|ROCm error|AMD_SERIALIZE_KERNEL|\bgfx\d{3}'}
unless:
  - title: {regex: '(?i)\b(hang(s|ing)?|freez(es?|ing)|spinning|GPU reset)\b'}  # it got past this
cause: >-
  Most often the binary was not built for this GPU's `gfx` target, or for an integrated GPU beside it. A wrong
  `HSA_OVERRIDE_GFX_VERSION`, a broken package or a build that dropped one of the requested targets gives the same
  error. Before ROCm 7.0, so does a space in the installation's path.
steps:
  - do: >-
      Select the discrete GPU alone with `HIP_VISIBLE_DEVICES`: an integrated one beside it can cause this.
    when:
      - facts: {gpus: several}
        mentions: {regex: '\bgfx(90c|103[5-7]|1103)\b|\biGPU\b'}
    unless: {settings: {HIP_VISIBLE_DEVICES: true}}
  - do: >-
      Select the discrete GPU alone with `HIP_VISIBLE_DEVICES`: this Ryzen has an integrated one, which can cause this.
    when: {mentions: [{regex: '(?i)\bRyzen [579] [79][6-9][05]0(X|X3D)?\b'}, {regex: '(?i)\b(RX ?|W)[679]\d[05]0'}]}
    unless:
      - facts: {pasted: rocminfo}  # which would list it
      - facts: {gpus: several}
      - settings: {HIP_VISIBLE_DEVICES: true}
  - do: Build with `-DGPU_TARGETS` set to the `gfx` target of every AMD GPU in the machine.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
    unless:
      - facts: {runtime: ollama}
      - settings: {GPU_TARGETS: true}
      - settings: {AMDGPU_TARGETS: true}
  - do: >-
      Try `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which uses the code of the same family. It often works, but is unsupported.
    when: {mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - settings: {HSA_OVERRIDE_GFX_VERSION: true}
      - mentions: {regex: '(?i)Name: +gfx1[12]\d\d|\bRX ?[79]\d[05-7]0'}  # the gfx103x is then an integrated GPU
  - do: >-
      Try `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which uses the code of the same family. It often works, but is unsupported.
    when: {mentions: {regex: '(?i)\bName: +gfx110[23]\b|\bRX ?7600|\bNavi 33\b|\bRadeon 7[468]0M\b'}}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - settings: {HSA_OVERRIDE_GFX_VERSION: true}
      - mentions: {regex: '(?i)TheRock|rocm[_-]sdk'}  # whose builds have these targets
  - do: Use a build that was made for `gfx1151` (Strix Halo), such as TheRock's. Many wheels and images leave it out.
    when: {mentions: {regex: '(?i)Name: +gfx1151|Ryzen AI Max|\b80[56]0S\b'}}
    unless:
      - mentions: {regex: '(?i)TheRock|rocm[_-]sdk|rocm\.nightlies|rocm[\d.]+(a|rc)20\d{6}|/gfx1151\b'}
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
  - do: Check that `torch.cuda.get_arch_list()` has your GPU's `gfx` target, and install a build that does.
    when: {facts: {runtime: pytorch}}
    unless:
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
      - mentions: get_arch_list
  - do: Try the wheels of AMD's TheRock, which cover more GPUs.
    when: {facts: {runtime: pytorch}}
    unless:
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
      - mentions: {regex: '(?i)TheRock|rocm[_-]sdk|rocm\.nightlies|rocm[\d.]+(a|rc)20\d{6}|\bMI[23]\d\d'}
  - do: Use a build for the GPU's own `gfx` target, without `HSA_OVERRIDE_GFX_VERSION`.
    when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
    unless: {mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
  - do: Use a build that has code for your GPU's own `gfx` target, as the override that helps on Linux has no effect here.
    when: {facts: {os: windows}, mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
    unless: {facts: {runtime: [pytorch, llama.cpp, ik_llama.cpp]}}
  - do: Use a build that has code for your GPU's `gfx` target.
    unless:
      - facts: {runtime: [pytorch, llama.cpp, ik_llama.cpp]}
      - settings: {GPU_TARGETS: true}
      - settings: {AMDGPU_TARGETS: true}
      - settings: {--offload-arch: true}
    look_further: true
  - do: Run with `AMD_LOG_LEVEL=3`, which shows what failed to load.
    unless: {settings: {AMD_LOG_LEVEL: true}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/4468
  - https://github.com/ROCm/ROCm/issues/3040
  - https://github.com/ROCm/ROCm/issues/5668
  - https://github.com/ROCm/ROCm/issues/4329
  - https://github.com/ROCm/ROCm/issues/6227
  - https://github.com/ROCm/ROCm/issues/5901
  - https://github.com/ROCm/ROCm/issues/5655
  - https://github.com/ROCm/ROCm/issues/4208
  - https://github.com/ROCm/TheRock/blob/main/RELEASES.md
examples:
  - |
    RuntimeError: HIP error: invalid device function
    HIP kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
  - |
    torch.AcceleratorError: CUDA error: device kernel image is invalid
    Search for `hipErrorInvalidImage' in https://rocm.docs.amd.com/projects/HIP/en/latest/index.html for more information.
  - |
    ROCm error: invalid device function
      current device: 0, in function ggml_cuda_compute_forward at /home/user/llama.cpp/ggml/src/ggml-cuda/ggml-cuda.cu:2366
counterexamples:
  - |
    RuntimeError: Triton Error [CUDA]: device kernel image is invalid
  - |
    RuntimeError: CUDA error: invalid device function
  - |
    Title: Training hangs after a few steps

    RuntimeError: HIP error: invalid device function
    HIP kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
variants:
  - when:
      - mentions: {regex: '(?i)Name: +gfx80\d\b|\b(RX ?[45][5-9]0X?|WX ?[2-7]100)\b'}
    title: HIP couldn't load a kernel, and the report shows a Polaris or Fiji card
    cause: AMD ended official support for gfx8 around ROCm 4.0, so current builds usually have no code for it.
    steps:
      - do: >-
          Select the newer GPU with `HIP_VISIBLE_DEVICES`: current ROCm releases do not support gfx8 cards.
        when: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
      - >-
        Use the program's Vulkan or CPU backend, or a community build for `gfx803`: current ROCm does not support gfx8,
        and `HSA_OVERRIDE_GFX_VERSION` does not help.
    sources:
      - https://github.com/ROCm/ROCm/issues/5264
      - https://github.com/ROCm/ROCm/issues/1864
      - https://github.com/ROCm/ROCm/issues/1659
    examples:
      - |
        GPU: Radeon RX 580

        RuntimeError: HIP error: invalid device function
  - when:
      - context: {regex: /(vllm|sglang)/}
        mentions: {regex: '(?i)\bInstinct MI(50|60|100)\b'}
      - context: {regex: /(vllm|sglang)/}
        title: {regex: '(?i)\bMI(50|60|100)\b'}
    title: this build probably has no code for an MI50, MI60 or MI100
    cause: >-
      HIP binaries hold code for a fixed list of `gfx` targets. vLLM's ROCm base image lists no Instinct GPU older than
      the MI200 series (`gfx90a`), and SGLang's image has been built on top of vLLM's.
    steps:
      - >-
        Install or build a PyTorch whose `torch.cuda.get_arch_list()` has `gfx908` (MI100) or `gfx906` (MI50, MI60), and
        build the server from source for that target.
    sources:
      - https://github.com/vllm-project/vllm/blob/00a34ecd2971efadda9cf7571fe872cd4ff4e14c/docker/Dockerfile.rocm_base
      - https://github.com/vllm-project/vllm/pull/12431
      - https://github.com/sgl-project/sglang/blob/010871b2c7b9927976aa7f2669ee7581049bb104/docker/Dockerfile.rocm
      - https://github.com/vllm-project/vllm/issues/17170
    examples:
      - |
        GPU: AMD Instinct MI100

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/rotary_embedding.py", line 98, in __init__
            cache = self._compute_cos_sin_cache()
        RuntimeError: HIP error: invalid device function
  - when:
      - mentions:
          - {regex: '(?i)\bMI[23]\d\d[AX]?\b'}
          - {regex: '(?i)\b(built|compiled)\b[^.\n]{0,40}\b(for (the )?gfx9|from source)|\b(build|built|compiled?) (the|my own|custom) wheels?\b'}
    title: HIP could not load a kernel, and the build may lack this GPU's target
    cause: >-
      A build can succeed without code for a target that was asked for, for example when a dependency is too old to
      know it. A wrongly packaged build gives the same error.
    steps:
      - >-
        List the targets in the built file with `roc-obj-ls FILE` (or a recent `llvm-objdump --offloading`): a build can
        leave out one that you asked for.
      - Rebuild for this GPU's target alone, dependencies included (Kokkos 3.7 has no `gfx942`).
      - do: Compare with a prebuilt PyTorch wheel, and try building yours without `pip`'s `-e`.
        when: {facts: {runtime: pytorch}}
      - do: Run with `AMD_LOG_LEVEL=4`, which shows what failed to load.
        unless: {settings: {AMD_LOG_LEVEL: true}}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5655
      - https://github.com/ROCm/ROCm/issues/4208
      - https://github.com/ROCm-Developer-Tools/HIP/blob/rocm-5.0.2/docs/markdown/obj_tooling.md
      - https://github.com/llvm/llvm-project/pull/140286
    examples:
      - |
        The solver was compiled for gfx942 and runs on an MI300A.

        RuntimeError: HIP error: invalid device function
  - when:
      - message: HSA_STATUS_ERROR_INVALID_ISA
        mentions: {regex: '(?i)\bgfx(110[23]|1152)\b|\bRX ?7600|\b7[68]0M\b'}
    title: a kernel was rejected as invalid on a small RDNA 3 GPU
    cause: >-
      On these GPUs, reports tie this status to FP16 work. On `gfx1103`, one of MIOpen's Winograd convolution kernels is
      a known trigger.
    steps:
      - do: >-
          Unset `HSA_OVERRIDE_GFX_VERSION`, and use a build for the GPU's own `gfx` target. AMD's TheRock has such
          wheels.
        when: {settings: {HSA_OVERRIDE_GFX_VERSION: true}}
      - do: >-
          Try `MIOPEN_DEBUG_AMD_WINOGRAD_FURY_RXS_F2X3=0`, which has helped FP16 convolutions on `gfx1103` (Radeon
          780M).
        unless: {facts: {runtime: [llama.cpp, ik_llama.cpp, ollama]}}
      - do: Run the model in FP32.
        unless: {facts: {runtime: [llama.cpp, ik_llama.cpp, ollama]}}
    sources:
      - https://github.com/ROCm/TheRock/issues/3044
      - https://github.com/ROCm/rocm-libraries/pull/5763
      - https://github.com/ROCm/ROCm/issues/3054
      - https://github.com/ROCm/TheRock/blob/main/RELEASES.md
    examples:
      - |
        GPU: Radeon 780M

        :0:rocdevice.cpp :2875: 512044 us: Callback: Queue 0x7f10c4a00000 aborting with error : HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid. code: 0x100f
  - when:
      - mentions: [{regex: '\bgfx1036\b'}, {regex: '\bgfx(103[0-2]|110[0-2]|120[01])\b'}]
    title: HIP couldn't load a kernel, on a machine with integrated and discrete GPUs
    cause: >-
      A build that has no code for the Ryzen's integrated GPU (`gfx1036`) can fail for as long as that GPU is visible.
    steps:
      - do: >-
          Set `HIP_VISIBLE_DEVICES` to the discrete card's index alone: the integrated GPU can cause this even when no
          work runs on it.
        unless: {settings: {HIP_VISIBLE_DEVICES: true}}
      - do: >-
          Check that the build covers the card's `gfx` target: `torch.cuda.get_arch_list()` shows PyTorch's, and
          TheRock's multi-arch wheels need the matching `torch[device-gfx…]` extra.
        when: {facts: {runtime: pytorch}}
      - Connect the monitor to the card, and disable the integrated GPU in the BIOS.
    sources:
      - https://github.com/ROCm/TheRock/issues/5543
      - https://github.com/ROCm/ROCm/issues/3040
      - https://github.com/ROCm/ROCm/issues/4468
      - https://github.com/ROCm/TheRock/issues/7839
    examples:
      - |
        GPUs: gfx1201 and gfx1036

        RuntimeError: HIP error: invalid device function
