id: sglang-pool-leak-detected
title: SGLang's idle check found cache slots that no request owns
runtime: sglang
certainty: symptom
match:
  - message: {regex: '(token_to_kv_pool(_allocator)?|req_to_token_pool|pool) memory leak detected'}
  - message: {regex: '(KV cache|Memory) pool leak detected'}
cause: >-
  When no request is running, the free and the cached slots must add up to the pool's size. They do not, so some path
  through the scheduler frees too few slots or too many. This is a bug in SGLang's bookkeeping, not a lack of memory.
steps:
  - do: Try once with `--page-size 1`, to see whether the bookkeeping of pages is at fault.
    when: {settings: {--page-size: '>1'}}
  - do: Try once without speculative decoding, to see whether it loses the slots.
    when: {settings: {--speculative-algorithm: true}}
  - do: Try once without `--enable-mixed-chunk`, to see whether it loses the slots.
    when: {settings: {--enable-mixed-chunk: true}}
  - >-
    In a recent release, set `SGLANG_ENABLE_STRICT_MEM_CHECK_DURING_IDLE=0` to turn this bookkeeping bug into a warning.
    The leaked slots stay lost.
sources:
  - https://github.com/sgl-project/sglang/blob/008e7b87b07c4ef50f6506ffd1ae956fb9e16021/python/sglang/srt/managers/scheduler_runtime_checker_mixin.py
  - https://github.com/sgl-project/sglang/issues/7130
  - https://github.com/sgl-project/sglang/issues/6888
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/managers/scheduler_components/invariant_checker.py
  - https://github.com/sgl-project/sglang/issues/6258
examples:
  - |
    ValueError: token_to_kv_pool_allocator memory leak detected! available_size=40192, protected_size=0, self.max_total_num_tokens=40256
counterexamples:
  - |
    RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.
  - |
    RuntimeError: alloc_req_slots runs out of memory. Please set a smaller number for `--max-running-requests`.
variants:
  - when:
      - frames: {regex: event_loop_\w*disagg}
        settings: {--page-size: '>1'}
    title: SGLang's idle check found unowned cache slots on a disaggregated server
    steps:
      - >-
        Run once with `--page-size 1` on both servers. Without the error there, the bug is probably in how pages are
        freed.
      - >-
        In a recent release, set `SGLANG_ENABLE_STRICT_MEM_CHECK_DURING_IDLE=0` to turn this bookkeeping bug into a
        warning. The leaked slots stay lost.
    sources:
      - https://github.com/sgl-project/sglang/issues/6258
    examples:
      - |
        Started with --disaggregation-mode decode --page-size 32

        Traceback (most recent call last):
          File "/opt/sglang/srt/disaggregation/decode.py", line 480, in event_loop_overlap_disagg_decode
            self.check_memory()
        ValueError: token_to_kv_pool_allocator memory leak detected! available_size=40192, protected_size=0, self.max_total_num_tokens=40256
