id: cuda-device-side-assert
title: a GPU kernel rejected its input
runtime: cuda
certainty: symptom
match:
  - message: {any: [device-side assert triggered, cudaErrorAssert, CUDA_ERROR_ASSERT]}
  - message: {regex: 'Assertion .+ failed'}
    context: {regex: 'block: \[[\d, ]+\], thread: \[[\d, ]+\] Assertion'}
outranks: [cuda-blas-call-failed, cuda-blas-handle-failed]
cause: >-
  A check inside a GPU kernel failed. The `Assertion` line says which; the Python traceback can point at a later call.
  Usually a token id, position, label or cache slot lies outside its table. In a server, a failure that comes only under
  load suggests a bug in the server.
steps:
  - do: Check that every label lies between 0 and the number of classes minus one.
    when: {context: t >= 0 && t < n_classes}
  - do: >-
      Check that the tokenizer and any draft model belong to this model, and that `--max-model-len` is within the
      model's own limit.
    when: {facts: {runtime: vllm}, context: {regex: srcIndex|index out of bounds}}
    unless: {facts: {runtime: sglang}}
  - do: >-
      Compare the largest token id with the embedding's size, and the input's length with the model's positions: an
      index lies outside its table.
    when: {context: {regex: srcIndex|index out of bounds}}
    unless: {facts: {runtime: vllm}}
  - do: Run with `--enforce-eager` and `CUDA_LAUNCH_BLOCKING=1`, and post the new trace, which shows the call at fault.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {runtime: sglang}
      - settings: {CUDA_LAUNCH_BLOCKING: 1}
    look_further: true
  - do: Try `--disable-overlap-schedule` and `--disable-radix-cache`, one at a time, and say which avoids it.
    when: {facts: {runtime: sglang}}
    unless:
      - settings: {--disable-overlap-schedule: true}
      - settings: {--disable-radix-cache: true}
      - title: {regex: '(?i)overlap|radix'}
    look_further: true
  - do: Run the same input on the CPU, where it fails at the real call. Usually a token id or label is out of range.
    unless: {facts: {runtime: [vllm, sglang, llama.cpp, ik_llama.cpp, ollama]}}
  - do: Run with `CUDA_LAUNCH_BLOCKING=1`, which usually moves the trace to the call at fault.
    unless: {facts: {runtime: vllm}}
    look_further: true
sources:
  - https://github.com/modelscope/ms-swift/issues/3267
  - https://github.com/huggingface/trl/issues/2996
  - https://github.com/huggingface/transformers/issues/28104
  - https://github.com/pytorch/PiPPy/issues/259
  - https://github.com/NVIDIA/garak/issues/199
  - https://github.com/sgl-project/sglang/issues/138
  - https://github.com/sgl-project/sglang/issues/260
  - https://github.com/sgl-project/sglang/issues/4328
  - https://github.com/sgl-project/sglang/issues/7139
  - https://github.com/sgl-project/sglang/issues/2312
  - https://github.com/sgl-project/sglang/pull/18803
examples:
  - |
    RuntimeError: CUDA error: device-side assert triggered
  - |
    ../aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
counterexamples:
  - |
    RuntimeError: CUDA error: misaligned address
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
  - |
    app: /home/user/app/queue.cpp:41: void pop(): Assertion `size > 0' failed.
variants:
  - when:
      - context: {regex: 'srcIndex < srcSelectDimSize|index out of bounds'}
        mentions: {regex: 'sglang/srt/(models/\w+_eagle3|speculative/eagle_draft_cuda_graph_runner)\.py", line'}
    title: an index was out of range while the EAGLE draft model ran
    cause: >-
      A check inside a GPU kernel failed. The `Assertion` line says which; the Python traceback can point at a later
      call. Usually a token id, position, label or cache slot lies outside its table. In a server, a failure that comes
      only under load suggests a bug in the server. A draft that does not suit the target fails on the first request;
      one with too few positions, only on long ones.
    steps:
      - >-
        Compare `vocab_size` in the two `config.json` files. An EAGLE3 draft with a smaller `draft_vocab_size` needs its
        `d2t` token map among the weights.
      - For long requests, raise the draft's `max_position_embeddings`, which can be just 2048.
      - do: Try a model pair from SGLang's documentation, to rule out the checkpoint.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/7139
      - https://github.com/sgl-project/sglang/issues/8230
      - https://github.com/Tencent/AngelSlim/issues/16
      - https://github.com/sgl-project/sglang/pull/10787
    examples:
      - |
        Indexing.cu:1400: indexSelectSmallIndex: block: [1,0,0], thread: [5,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/llama_eagle3.py", line 130, in forward
            embeds = self.embed_tokens(input_ids)
        RuntimeError: CUDA error: device-side assert triggered
  - when:
      - context: srcIndex < srcSelectDimSize
        mentions: {regex: 'sglang/srt/(models/(llava\w*|\w+_vl)|managers/mm_utils)\.py", line'}
    title: an index was out of range in a multimodal model
    steps:
      - >-
        Try a current SGLang release: an image's placeholder token id may have reached the embedding, which newer ones
        guard against.
      - Try `--disable-radix-cache`, in case only requests that share a prefix fail.
      - do: >-
          Run with `CUDA_LAUNCH_BLOCKING=1`. For a trace that ends in `embed_tokens`, post `input_ids.max()` from just
          before it, and the model's `vocab_size`.
        look_further: true
    sources:
      - https://pypi.org/project/sglang/0.5.4/
      - https://github.com/sgl-project/sglang/issues/138
      - https://github.com/sgl-project/sglang/issues/260
    examples:
      - |
        Indexing.cu:1300: indexSelectLargeIndex: block: [2,0,0], thread: [7,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/llava.py", line 170, in forward
            input_embeds = self.language_model.model.embed_tokens(input_ids)
        RuntimeError: CUDA error: device-side assert triggered
