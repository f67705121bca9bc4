id: sglang-watchdog-timeout
title: SGLang's watchdog stopped a scheduler that made no progress
runtime: sglang
certainty: symptom
match:
  - message: {regex: '(?i)watchdog timeout \(self\.watchdog_timeout='}
cause: >-
  One batch ran for longer than `--watchdog-timeout`, 300 seconds by default. A rank may have
  crashed or be stuck in a collective, or the first batch may have been compiling kernels.
steps:
  - do: >-
      Try `--disable-custom-all-reduce`: a rank may be stuck in the exchange between GPUs.
    when:
      - settings: {--tp-size: '>1'}
      - settings: {--tp: '>1'}
    unless:
      - settings: {--nnodes: '>=2'}
      - mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
      - facts: {accelerator: ascend}
  - do: >-
      Install `py-spy`, and post the stacks that the watchdog prints for every rank, with any earlier error from any
      node.
    unless: {mentions: {regex: Thread \S+ \((active|idle)}}
    look_further: true
  - do: >-
      For a timeout on the first requests only, raise `--watchdog-timeout`: kernels may still be compiling.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/utils/watchdog.py
  - https://github.com/sgl-project/sglang/issues/4161
examples:
  - |
    [2025-03-02 10:14:07 TP1] Watchdog timeout (self.watchdog_timeout=300)
counterexamples:
  - |
    RuntimeError: [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.
