id: sglang-token-pool-exhausted
title: SGLang scheduled a batch that its KV cache or request pool couldn't hold
runtime: sglang
certainty: symptom
match:
  - message: {regex: '(Prefill|Decode) out of memory\. Try to lower'}
  - message: Out of memory. Try to lower your batch size
  - message: alloc_req_slots runs out of memory
cause: >-
  The pools are allocated at start-up, and the scheduler admitted more than they had free. This is
  not a CUDA allocation failure, and lowering `--mem-fraction-static` makes the KV pool smaller
  still.
steps:
  - >-
    Lower `--max-running-requests` or `--chunked-prefill-size`, or raise `--schedule-conservativeness`. A lower
    `--mem-fraction-static` makes it worse.
  - do: >-
      Post the token counts under the message and the launch command: the scheduler should have prevented this.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/mem_cache/allocation.py
examples:
  - |
    RuntimeError: Prefill out of memory. Try to lower your batch size.
  - |
    RuntimeError: alloc_req_slots runs out of memory. Please set a smaller number for `--max-running-requests`.
counterexamples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 23.55 GiB of which 412.00 MiB is free.
  - |
    RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.
