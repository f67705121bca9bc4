id: cuda-illegal-memory-access
title: a GPU kernel accessed memory that it should not have
runtime: cuda
certainty: symptom
match:
  - message: {any: [illegal memory access was encountered, cudaErrorIllegalAddress, hipErrorIllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS]}
  - message: {regex: '(?i:cuda) (runtime )?error\W{1,2}(700|77)\b'}
outranks: [cuda-blas-call-failed, nccl-unhandled-cuda-error]
cause: >-
  Some earlier GPU kernel touched memory it should not have. The error is reported later, so the frames seldom show
  the kernel at fault.
steps:
  - do: Name the GPU that holds the moved tensors with `-mg`, which `-sm none` needs.
    when:
      - facts: {runtime: ik_llama.cpp}
        settings: {-sm: none}
      - facts: {runtime: ik_llama.cpp}
        settings: {--split-mode: none}
    unless:
      - settings: {-mg: true}
      - settings: {--main-gpu: true}
  - do: >-
      Try without flash attention, to rule out its kernels: the function in the log is seldom the one at fault.
    when:
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
        settings: {-fa: true}
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
        settings: {--flash-attn: true}
    unless: {title: {regex: '(^|[\s`(])--?[a-z]{2}'}}  # the reporter has found the option at fault
  - do: Try one GPU alone (`CUDA_VISIBLE_DEVICES=0`), and say whether that avoids it.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp], gpus: several}}
    unless:
      - facts: {accelerator: amd}
      - title: {regex: '(?i)\b(multi\w*|dual|two|[2-8]x?)[ -]?GPU'}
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
  - do: >-
      Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and GPU graphs off: the last lines name the likely kernel.
    when: {facts: {accelerator: amd}}
    unless: {settings: {AMD_SERIALIZE_KERNEL: true}}
    look_further: true
  - do: >-
      Run under `compute-sanitizer` with `GGML_CUDA_DISABLE_GRAPHS=1`, and post the first fault, which names the kernel.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
    unless:
      - facts: {accelerator: amd}
      - mentions: compute-sanitizer
    look_further: true
  - do: Run with `CUDA_LAUNCH_BLOCKING=1`, which usually moves the trace to the call at fault.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: [vllm, sglang, llama.cpp, ik_llama.cpp, ollama]}
    look_further: true
  - do: >-
      Run with `CUDA_ENABLE_COREDUMP_ON_EXCEPTION=1 CUDA_COREDUMP_GENERATION_FLAGS=skip_global_memory`. After the next
      crash, `target cudacore FILE` in `cuda-gdb` names the kernel.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm-project.github.io/blob/01cca8b333237b2e04106cefed34999759312b74/_posts/2025-08-11-cuda-debugging.md
  - https://github.com/vllm-project/vllm/issues/8177
  - https://github.com/vllm-project/vllm/issues/17098
  - https://github.com/sgl-project/sglang/issues/8296
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
  - https://github.com/ikawrakow/ik_llama.cpp/issues/398
  - https://github.com/ikawrakow/ik_llama.cpp/issues/485
examples:
  - |
    RuntimeError: CUDA error: an illegal memory access was encountered
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
  - |
    RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered
  - |
    torch.AcceleratorError: HIP error: an illegal memory access was encountered
  - |
    terminate called after throwing an instance of 'c10::DistBackendError'
      what():  [PG ID 2 PG GUID 3 Rank 0] Process group watchdog thread terminated with exception: CUDA error: an illegal memory access was encountered
counterexamples:
  - |
    terminate called after throwing an instance of 'c10::DistBackendError'
      what():  [PG ID 2 PG GUID 3 Rank 0] Process group watchdog thread terminated with exception: [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=12, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.
  - |
    RuntimeError: CUDA error: an illegal instruction was encountered
variants:
  - when:
      - message: illegal memory access was encountered
        context: {regex: 'ncclUnhandledCudaError|NCCL WARN Cuda failure|(?i:NCCL error).*unhandled cuda error'}
        mentions:
          - {regex: '(?i)RTX ?(50[6-9]0|PRO ?6000)'}
          - {regex: '(?i)(NCCL version |nvidia.nccl.cu12[= ]+)2\.(25\.1|26\.2)\b'}
    title: this NCCL release can fault on RTX 50 and RTX PRO 6000 cards
    cause: >-
      With NCCL 2.25.1 and 2.26.2, collectives between these GPUs can fail, even in NVIDIA's own `nccl-tests`. PyTorch
      2.7 installs 2.26.2.
    steps:
      - >-
        Install a newer NCCL after PyTorch, which pins the old one: `pip install -U "nvidia-nccl-cu12>=2.26.5"`.
      - do: Run with `NCCL_DEBUG=VERSION` to see which release is loaded.
        look_further: true
    sources:
      - https://github.com/NVIDIA/nccl/issues/2418
      - https://github.com/pytorch/pytorch/issues/152780
      - https://github.com/NVIDIA/nccl/issues/1637
      - https://github.com/vllm-project/vllm/issues/19890
    examples:
      - |
        GPU 0: NVIDIA GeForce RTX 5080
        torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3100, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.26.2
        ncclUnhandledCudaError: Call to CUDA function failed.
        Last error:
        Cuda failure 700 'an illegal memory access was encountered'
  - when:
      - message: 'HIP error: an illegal memory access was encountered'
        mentions: {regex: '(?i)\bgfx1[0-2]\d\d\b|\bRadeon\b|\bRX ?[679]\d{3}|\bR9700\b'}
    title: a kernel on the AMD GPU accessed memory that it should not have
    cause: >-
      The error is reported after the fault, so the frames seldom show the kernel. On RDNA 4 cards with ROCm 7, one
      cause is a conflict between hipBLASLt's scheduling and the driver's preemption of compute waves (CWSR). Turning
      CWSR off has crashed an older card's desktop. Some MES firmware is faulty too.
    steps:
      - do: Unset `PYTORCH_TUNABLEOP_ENABLED`.
        when: {settings: {PYTORCH_TUNABLEOP_ENABLED: 1}}
      - do: >-
          Try the kernel option `amdgpu.cwsr_enable=0` for one boot: it has stopped random crashes on RDNA 4 cards with
          ROCm 7.
        when: {mentions: {regex: '(?i)\bgfx120[01]|\bRX ?90[67]0|\bR9700'}}
        unless: {facts: {os: [windows, wsl, macos]}}
      - do: >-
          Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`: the last lines name the likely kernel.
        look_further: true
      - do: Post the firmware's version, from `sudo sh -c 'grep MES /sys/kernel/debug/dri/*/amdgpu_firmware_info'`.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: MES feature version
        look_further: true
    sources:
      - https://github.com/ROCm/TheRock/issues/1795
      - https://github.com/ROCm/ROCm/issues/6003
      - https://github.com/YanWenKun/ComfyUI-Docker/issues/157
      - https://github.com/ROCm/ROCm/issues/5814
      - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
    examples:
      - |
        AMD arch: gfx1201
        torch.AcceleratorError: HIP error: an illegal memory access was encountered
  - when:
      - context: {regex: 'sglang/srt/layers/moe/(fused_moe_triton|ep_moe)/'}
      - message: illegal memory access was encountered
        mentions: {regex: 'sglang/srt/(models/deepseek_v2|layers/moe/\S+)\.py", line'}
        settings: {--enable-dp-attention: true}
    title: a GPU kernel accessed invalid memory in a mixture-of-experts model
    cause: >-
      Some earlier GPU kernel touched memory it should not have. The error is reported later, so the frames seldom show
      the kernel at fault. MoE kernels have overflowed 32-bit offsets on very large batches, and with
      `--enable-dp-attention` they get the tokens of all ranks together. It is likely a kernel bug.
    steps:
      - >-
        Try halving `--chunked-prefill-size`, more than once if needed: MoE kernels have overflowed on very large
        batches.
      - do: Post the sizes that work and fail, and the first error from a run with `CUDA_LAUNCH_BLOCKING=1`.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/4856
      - https://github.com/sgl-project/sglang/pull/4727
      - https://github.com/sgl-project/sglang/pull/34606
      - https://github.com/sgl-project/sglang/issues/3658
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/moe/fused_moe_triton/fused_moe.py", line 900, in fused_experts_impl
            invoke_fused_moe_kernel(
        RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered
  - when:
      - context: sglang/srt/
        mentions:
          - {regex: '(?i)speculative.algo\w*\W{1,3}EAGLE'}
          - {regex: 'max_position_embeddings[^\n]{0,30}\b2048\b'}
    title: a GPU kernel accessed invalid memory, perhaps past the draft model's last position
    cause: >-
      Some earlier GPU kernel touched memory it should not have. The error is reported later, so the frames seldom show
      the kernel at fault. SGLang 0.5.3 enlarges the draft's rotary table itself under
      `SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN=1`; in older releases that variable may only skip the check. The
      speed-up can vanish on long prompts.
    steps:
      - >-
        Raise `max_position_embeddings` in the draft's `config.json` to the context length: it sizes the rotary table,
        which longer requests overrun.
      - do: For crashes on short requests too, post the first error from a run with `CUDA_LAUNCH_BLOCKING=1`.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/pull/10787
      - https://github.com/sgl-project/sglang/pull/9388
      - https://github.com/sgl-project/sglang/issues/6783
      - https://github.com/sgl-project/sglang/issues/3574
    examples:
      - |
        Started with --speculative-algorithm EAGLE3, and the draft has "max_position_embeddings": 2048.

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/speculative/eagle_worker.py", line 300, in draft
            self.draft_forward(forward_batch)
        RuntimeError: CUDA error: an illegal memory access was encountered
  - when:
      - context: Process group watchdog thread terminated
        mentions:
          - {regex: '(?i)RTX ?(50[6-9]0|PRO ?6000)'}
          - {regex: '\b(in|method) (determine_num_available_blocks|determine_available_memory)\b'}
    title: a GPU kernel accessed invalid memory while vLLM started on several GPUs
    steps:
      - do: >-
          Run `pip install -U "nvidia-nccl-cu12>=2.26.5"`: NCCL 2.25.1 and 2.26.2 can fault on RTX 50 and RTX PRO 6000
          cards.
        unless: {versions: {nccl: '>=2.26.5'}}
      - do: >-
          Run with `--enforce-eager` and `CUDA_LAUNCH_BLOCKING=1`, and post the first error: the watchdog only reports
          an earlier fault.
        look_further: true
    sources:
      - https://github.com/vllm-project/vllm/issues/19890
      - https://github.com/vllm-project/vllm/issues/13306
      - https://github.com/vllm-project/vllm/issues/14452
      - https://github.com/vllm-project/vllm/issues/15576
    examples:
      - |
        GPU 0: NVIDIA GeForce RTX 5080
        Exception in worker VllmWorkerProcess while processing method determine_num_available_blocks.
        [rank1]:[E101 10:00:00.000000000 ProcessGroupNCCL.cpp:1900] [PG ID 2 PG GUID 3 Rank 1] Process group watchdog thread terminated with exception: CUDA error: an illegal memory access was encountered
