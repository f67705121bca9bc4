id: pytorch-cuda-oom
title: the GPU ran out of memory
runtime: pytorch
certainty: symptom
match:
  - message: {regex: '(CUDA|HIP) out of memory'}
  - type: OutOfMemoryError
    message: {any: [Allocation on device, {regex: 'Tried to allocate .{1,30}GPU \d'}]}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  A GPU allocation did not fit. The reason may be the workload's size, another process, fragmentation, a leak, or a
  fallback that asks for one huge tensor. Other processes on the GPU show in the message, and in `nvidia-smi` or
  `amd-smi process`. On an integrated AMD GPU, the "total capacity" is the BIOS reservation or the GTT limit (half of
  the RAM by default on Linux), and both can be raised.
steps:
  - do: >-
      Use a quantised checkpoint, or a higher tensor parallel size where there are GPUs to spare: the weights themselves
      did not fit.
    when: {facts: {runtime: [vllm, sglang]}, frames: {regex: '^(load_model|load_weights|_?initialize_model)\b'}}
  - do: Lower `--mem-fraction-static`, to leave more room outside the KV cache.
    when: {facts: {runtime: sglang}}
    unless:
      - frames: {regex: '^(load_model|load_weights|_?initialize_model)\b'}
      - settings: {--mem-fraction-static: <=0.6}
  - do: Lower `--chunked-prefill-size` for a failure in prefill, or `--max-running-requests` for one in decoding.
    when: {facts: {runtime: sglang}}
    unless: {frames: {regex: '^(load_model|load_weights|_?initialize_model)\b'}}
  - do: Lower `--gpu-memory-utilization` or `--max-num-seqs`, to leave more room outside the KV cache.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {runtime: sglang}
      - frames: {regex: '^(load_model|load_weights|_?initialize_model)\b'}
  - do: Add `--enforce-eager`, which saves the memory that graphs take.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {runtime: sglang}
      - frames: {regex: '^(load_model|load_weights|_?initialize_model)\b'}
  - do: >-
      Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`: gigabytes are reserved but unallocated, which suggests
      fragmentation.
    when: {message: GiB is reserved by PyTorch but unallocated}
    unless:
      - facts: {runtime: [vllm, sglang]}
      - facts: {accelerator: amd}
      - facts: {os: windows}
  - do: Reduce the batch size, sequence length or resolution.
    unless:
      - facts: {runtime: [vllm, sglang]}
      - title: {regex: '(?i)compile|inductor|dynamo'}  # the complaint is that compiled code needs more
  - do: Use shorter or smaller inputs, or load the model in half precision or quantised.
    when: {mentions: {regex: '(?i)batch[ _-]?size( is| of| to)?[ =:]+1\b'}}
    unless: {facts: {runtime: [vllm, sglang]}}
sources:
  - https://github.com/pytorch/pytorch/issues/16417
  - https://github.com/lllyasviel/FramePack/issues/369
  - https://github.com/Wan-Video/Wan2.1/issues/25
  - https://github.com/ROCm/TheRock/blob/main/docs/faq.md
examples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.12 GiB is free.
  - |
    RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 7.79 GiB total capacity; 6.52 GiB already allocated; 12.44 MiB free; 6.60 GiB reserved in total by PyTorch)
  - |
    torch.OutOfMemoryError: HIP out of memory. Tried to allocate 4.00 GiB. GPU 0 has a total capacity of 15.98 GiB of which 2.10 GiB is free.
counterexamples:
  - |
    RuntimeError: [enforce fail at alloc_cpu.cpp:114] data. DefaultCPUAllocator: not enough memory: you tried to allocate 8589934592 bytes.
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory
  - |
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.
variants:
  - when:
      # Quantised layers are allocated under layers/quantization; linear.py has only the unquantised method.
      - message: {regex: '(CUDA|HIP) out of memory'}
        frames: [{regex: '^create_weights .*\b(vllm|sglang)[/\\].*layers[/\\]linear\.py'}]
        mentions: {regex: '(?i)\db\b[\w.-]*-(GPTQ|AWQ|int[48]|[48]bit)\b'}
    title: the GPU ran out of memory while making room for unquantised weights
    cause: >-
      The failing `create_weights` is the one for unquantised layers. The server learns that a checkpoint is quantised
      from its configuration, not from its name. A scheme in the model's own code is not used, and unquantised weights
      take 2 GB per billion parameters.
    steps:
      - >-
        Check that `config.json` has a `quantization_config` with a supported method: the checkpoint's name says that it
        is quantised, but this layer was being allocated unquantised.
      - do: Split the model over more GPUs.
        unless: {facts: {gpus: one}}
    sources:
      - https://github.com/vllm-project/vllm/issues/2338
      - https://pypi.org/project/sglang/0.4.3/
    examples:
      - |
        Model: example/nova-13b-int4

        Traceback (most recent call last):
          File "/app/venv/lib/python3.11/site-packages/vllm/model_executor/layers/linear.py", line 120, in create_weights
            out = build(shape)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 41.00 MiB is free.
  - when:
      # A small request, 10 GiB or more held elsewhere, and less than that held here. Without "this process", the one
      # listed may be the failing process itself, as seen from outside its container.
      - message:
          - {regex: '(CUDA|HIP) out of memory\. Tried to allocate ([\d.]+ MiB|\d\.\d+ GiB)'}
          - {regex: 'Process (?P<pid>\d+) has \d{2,}\.\d+ GiB memory in use'}
          - {regex: 'this process has ([\d.]+ MiB|\d\.\d+ GiB) memory in use'}
    title: another process holds much of the GPU's memory
    cause: >-
      The message lists each process's share of the GPU, and another process has more than the one that failed. It may
      be an earlier run, a notebook that still has a model loaded, or another worker of this job.
    steps:
      - >-
        Find process `{pid}` with `nvidia-smi` (on AMD, `amd-smi process`), and stop it if it is yours: it holds more
        than the one that failed.
      - do: Choose a free GPU with `CUDA_VISIBLE_DEVICES`.
        unless: {facts: {gpus: one}}
    sources:
      - https://github.com/sgl-project/sglang/issues/86
    examples:
      - |
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 41.00 MiB is free. Process 4120 has 20.10 GiB memory in use. Including non-PyTorch memory, this process has 3.48 GiB memory in use.
  - when:
      - message: HIP out of memory
        mentions: {regex: '(?i)Strix[ -]Halo|Ryzen AI Max|Radeon(\(TM\))? 80[56]0S'}
    title: the GPU used up its share of Strix Halo's memory
    cause: >-
      On Linux, the GPU gets either the BIOS reservation (VRAM) or a part of system memory (GTT, by default half of it),
      not their sum. A large reservation leaves less system memory, and so less GTT.
    steps:
      - do: >-
          Keep the BIOS reservation small, and raise shared memory with the kernel parameter `ttm.pages_limit` (262144
          per GiB; `amdttm.pages_limit` with `amdgpu-dkms`). Leave the system several GiB.
        unless:
          - facts: {os: [windows, wsl, macos]}
          - mentions: ttm.pages_limit
      - do: Use kernel 6.16.9 or later, which can use a large BIOS reservation.
        unless: {facts: {os: [windows, wsl, macos]}}
      - do: Use a smaller model, batch or resolution.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5444
      - https://github.com/ROCm/TheRock/blob/main/docs/faq.md
      - https://github.com/ROCm/legacy-rocm-build/issues/5595
      - https://github.com/noamsto/nix-amd-ai/pull/96
      - https://github.com/ROCm/TheRock/issues/1054
    examples:
      - |
        GPU: Radeon 8060S

        torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 15.50 GiB of which 1.10 GiB is free.
  - when:
      - message: {regex: '(CUDA|HIP) out of memory'}
        frames: [{regex: '^create_weights .*\b(vllm|sglang)[/\\]'}]
    title: the GPU ran out of memory while making room for the model's weights
    cause: >-
      The weights are allocated before the KV cache, so the settings that size the cache play no part yet. They take
      about 2 GB per billion parameters at 16 bits.
    steps:
      - do: >-
          Raise `--tensor-parallel-size` (`--tp-size` in SGLang) to split the weights over more GPUs. A shorter context
          or a lower memory share does not help.
        when: {facts: {gpus: several}}
      - >-
        Load a smaller or more strongly quantised checkpoint. A shorter context or a lower memory share does not help
        here.
      - do: >-
          For weights that should fit, look for other processes on the GPU, and check the sizes in the model's
          `config.json`.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/51
      - https://github.com/sgl-project/sglang/issues/5576
      - https://github.com/sgl-project/sglang/issues/465
      - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
    examples:
      - |
        Traceback (most recent call last):
          File "/app/venv/lib/python3.11/site-packages/vllm/model_executor/layers/linear.py", line 120, in create_weights
            out = build(shape)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 41.00 MiB is free.
      - |
        Traceback (most recent call last):
          File "/app/venv/lib/python3.11/site-packages/sglang/srt/layers/quantization/fp8.py", line 120, in create_weights
            out = build(shape)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 41.00 MiB is free.
  - when:
      - message: {regex: '(CUDA|HIP) out of memory'}
        frames: [{regex: '^(profile_run|determine_num_available_blocks) .*\bvllm[/\\]'}]
    title: the GPU ran out of memory in vLLM's trial run at start-up
    cause: >-
      Before it sizes the KV cache, vLLM runs the largest batch that its settings allow, with dummy images for a
      multimodal model.
    steps:
      - do: >-
          Lower `--max-num-seqs` (for a vision model, to 16 or even 2): the weights fit, but the largest allowed batch
          does not.
        unless: {settings: {--max-num-seqs: <=2}}
      - >-
        Lower `--max-model-len` or `--max-num-batched-tokens`. Changing `--gpu-memory-utilization` does not shrink this
        batch.
    sources:
      - https://github.com/vllm-project/vllm/issues/10569
      - https://github.com/vllm-project/vllm/issues/9445
      - https://github.com/vllm-project/vllm/issues/9630
      - https://github.com/vllm-project/vllm/issues/8903
    examples:
      - |
        Traceback (most recent call last):
          File "/app/venv/lib/python3.11/site-packages/vllm/worker/model_runner.py", line 120, in profile_run
            out = build(shape)
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 41.00 MiB is free.
