id: cuda-kernel-fault
title: a GPU kernel failed to start, or faulted while running
runtime: cuda
certainty: symptom
match:
  - message: {any: [unspecified launch failure, an illegal instruction was encountered, 'error: misaligned address', CUDA_ERROR_MISALIGNED_ADDRESS, ErrorLaunchFailure]}
cause: >-
  A kernel used a bad pointer or instruction, or the GPU itself failed. Every later call returns the same error, so the
  frames seldom show the kernel at fault. Where even the simplest GPU operation fails, the build or image does not
  support the card.
steps:
  - do: >-
      Run with `--enforce-eager` and `CUDA_LAUNCH_BLOCKING=1`, and post the first error: this trace seldom shows the
      kernel at fault.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {runtime: sglang}
      - facts: {accelerator: amd}
      - settings: {CUDA_LAUNCH_BLOCKING: 1}
    look_further: true
  - do: >-
      Run with `CUDA_LAUNCH_BLOCKING=1` and `--disable-cuda-graph`, and post the first error: this trace seldom shows
      the kernel at fault.
    when: {facts: {runtime: sglang}}
    unless:
      - facts: {accelerator: amd}
      - settings: {CUDA_LAUNCH_BLOCKING: 1}
      - versions: {sglang: '>=1.0'}
    look_further: true
  - do: >-
      Run with `CUDA_LAUNCH_BLOCKING=1` and `--disable-decode-cuda-graph --disable-prefill-cuda-graph`, and post the
      first error: this trace seldom shows the kernel at fault.
    when: {facts: {runtime: sglang}, versions: {sglang: '>=1.0'}}
    unless:
      - facts: {accelerator: amd}
      - settings: {CUDA_LAUNCH_BLOCKING: 1}
    look_further: true
  - do: Try `--attention-backend triton`, and say whether that avoids it.
    when: {facts: {runtime: sglang}}
    look_further: true
  - do: Run with `CUDA_LAUNCH_BLOCKING=1` and GPU graphs off, and post the first error.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: [vllm, sglang]}
    look_further: true
  - do: Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and GPU graphs off, and post the first error.
    unless:
      - facts: {accelerator: nvidia}
      - message: {regex: '(?i)cuda'}
    look_further: true
  - do: >-
      Run with `CUDA_ENABLE_COREDUMP_ON_EXCEPTION=1 CUDA_COREDUMP_GENERATION_FLAGS=skip_global_memory`. After the next
      crash, `target cudacore FILE` in `cuda-gdb` names the kernel.
    unless: {facts: {accelerator: amd}}
    look_further: true
  - do: >-
      Post any `Xid` or `amdgpu` lines from `sudo dmesg`, which help to tell a faulty kernel from a faulty GPU or
      driver.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {pasted: dmesg}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1688
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
  - https://github.com/ROCm/ROCm/issues/1684
  - https://github.com/vllm-project/vllm-project.github.io/blob/01cca8b333237b2e04106cefed34999759312b74/_posts/2025-08-11-cuda-debugging.md
examples:
  - |
    RuntimeError: CUDA error: an illegal instruction was encountered
  - |
    torch.AcceleratorError: HIP error: unspecified launch failure
counterexamples:
  - |
    Illegal instruction (core dumped)
variants:
  - when:
      - message: {regex: '(?i)HIP error: hipErrorLaunchFailure'}
        mentions: {regex: '(?i)\b6[89][05]0 ?XT|\bRX ?6[89][05]0|\bgfx1030\b|\bNavi ?21\b'}
    title: this PyTorch build may have no code for Navi 21 cards
    cause: >-
      PyTorch on older ROCm can report a launch failure when it has no code for the GPU. PyTorch 1.10 for ROCm was built
      without Navi 21 (RX 6800 and 6900), so any GPU operation fails although `torch.cuda.is_available()` is true.
    steps:
      - do: >-
          Use a PyTorch wheel or `rocm/pytorch` image later than 1.10, one whose `torch.cuda.get_arch_list()` has
          `gfx1030`.
        unless: {versions: {pytorch: '>=1.12'}}
    sources:
      - https://github.com/ROCm/ROCm/issues/1688
      - https://github.com/ROCm/ROCm/issues/1684
    examples:
      - |
        GPU: Radeon RX 6800
        RuntimeError: HIP error: hipErrorLaunchFailure
