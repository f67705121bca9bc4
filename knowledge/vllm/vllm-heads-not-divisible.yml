id: vllm-heads-not-divisible
title: the model cannot be split evenly by this tensor parallel size
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'attention heads \(\d+\) must be divisible by tensor parallel size'}
  - type: AssertionError
    message: {regex: '^\d+ is not divisible by \d+'}
    facts: {runtime: [vllm, sglang]}
  - type: AssertionError
    frames: [{regex: '__init__ .*(vllm|sglang)'}]
    context: {regex: 'assert \S*(total_num_(kv_)?heads % \w*(tp|world)_size|tp_size % \S*total_num_kv_heads)'}
cause: >-
  Tensor parallelism gives each GPU an equal part of the attention heads and of each sharded matrix, so their sizes must
  be multiples of the number of GPUs. Editing the number in `config.json` does not work, as the weights have that size.
steps:
  - >-
    Choose a tensor parallel size that divides the number in the message and the head counts in `config.json`, even if
    that leaves 1.
  - >-
    Use the remaining GPUs for more copies, or with `--pipeline-parallel-size`, which splits by layers, where the model
    supports it.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/utils.py
  - https://github.com/vllm-project/vllm/issues/4232
  - https://github.com/vllm-project/vllm/issues/596
  - https://github.com/vllm-project/vllm/issues/3772
examples:
  - |
    ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/utils.py", line 336, in ensure_divisibility
    AssertionError: 14336 is not divisible by 3
counterexamples:
  - |
    ValueError: Weight input_size_per_partition = 1368 is not divisible by min_thread_k = 128.
  - |
    AssertionError: embed_dim must be divisible by num_heads
