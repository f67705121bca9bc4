id: pytorch-nan-probabilities
title: the model produced NaN or infinite values before sampling
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'probability tensor contains either .?inf.?, .?nan.? or element < 0'}
outranks: [cuda-device-side-assert]
cause: >-
  Sampling only notices the bad values. They come from an overflow in float16, damaged or badly quantised weights, a
  temperature near zero, or a faulty kernel.
steps:
  - do: >-
      Run the model in bfloat16 or float32: float16 can overflow.
    when: {mentions: {regex: '(?i)\b(float16|fp16|half)\b'}}
    unless: {mentions: {regex: '(?i)\b(bfloat16|bf16)\b'}}
  - do: >-
      Try greedy decoding, on one GPU and without quantisation. Nonsense there means bad logits; sensible text points at
      the sampling settings.
    look_further: true
  - do: Try another attention backend, above all where it began with an update.
    look_further: true
sources:
  - https://github.com/JIA-Lab-research/LongLoRA/issues/165
  - https://github.com/LianjiaTech/BELLE/issues/412
  - https://github.com/sgl-project/sglang/issues/283
  - https://github.com/ProjectD-AI/llama_inference/issues/11
examples:
  - |
    RuntimeError: probability tensor contains either `inf`, `nan` or element < 0
counterexamples:
  - |
    RuntimeError: invalid multinomial distribution (sum of probabilities <= 0)
variants:
  - when:
      - frames: [{regex: '\bsglang[/\\]srt[/\\]'}]
        mentions: {regex: '(?i)\db\b[\w.-]*-(GPTQ|AWQ)\b'}
    title: a quantised model produced NaN or infinite values before sampling
    cause: >-
      Sampling only notices the bad values. They come from an overflow in float16, damaged or badly quantised weights, a
      temperature near zero, or a faulty kernel. GPTQ and AWQ checkpoints usually run in float16.
    steps:
      - >-
        With Triton attention, add `--triton-attention-reduce-in-fp32` (`--attention-reduce-in-fp32` in early releases),
        which exists for such overflows.
      - >-
        Try another quantisation: Int4 has worked where Int8 did not.
      - do: Run the unquantised model in bfloat16, to see whether float16 is at fault.
        look_further: true
    sources:
      - https://pypi.org/project/sglang/0.4.3/
      - https://github.com/QwenLM/Qwen3/issues/522
    examples:
      - |
        Model: example/Chat-7B-Instruct-AWQ

        Traceback (most recent call last):
          File "/app/venv/lib/python3.11/site-packages/sglang/srt/layers/sampler.py", line 120, in forward
            ids = torch.multinomial(probs, num_samples=1)
        RuntimeError: probability tensor contains either `inf`, `nan` or element < 0
  - when:
      # A checkpoint's name, not a package in a `pip list`.
      - mentions: {regex: '(?i)\db\b[\w.-]*-(GPTQ|AWQ)\b'}
    title: a quantised model produced NaN or infinite values before sampling
    cause: >-
      Sampling only notices the bad values. Quantised kernels differ in how much of their arithmetic is in float16.
    steps:
      - >-
        Try the unquantised model in bfloat16: GPTQ and AWQ checkpoints usually run in float16, which can overflow.
      - >-
        Try another quantisation (Int4 has worked where Int8 did not) or other kernels (vLLM's have worked where
        `auto_gptq`'s did not).
    sources:
      - https://github.com/QwenLM/Qwen3/issues/522
      - https://github.com/QwenLM/Qwen3/issues/951
      - https://github.com/modelscope/ms-swift/issues/994
    examples:
      - |
        Model: example/Chat-7B-Instruct-GPTQ-Int8

        RuntimeError: probability tensor contains either `inf`, `nan` or element < 0
