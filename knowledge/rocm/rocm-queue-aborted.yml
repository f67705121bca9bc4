id: rocm-queue-aborted
title: a kernel raised an exception on the AMD GPU
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'HSA_STATUS_ERROR_(EXCEPTION|ILLEGAL_INSTRUCTION)\b'}
unless:
  - mentions: __builtin_trap
cause: >-
  A running kernel trapped, and the runtime aborted its queue. A failed assertion in device code, such as an index out
  of range, ends this way too. An assertion message just above it is the real error.
steps:
  - do: >-
      Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3`, or under `rocgdb`, and post the name of the last kernel
      launched.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/6023
  - https://github.com/ROCm/ROCm/issues/6245
  - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
examples:
  - |
    :0:rocdevice.cpp :2992: 88120345 us: Callback: Queue 0x7f10c4a00000 aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception. code: 0x1016
counterexamples:
  - |
    :0:rocdevice.cpp :2992: 88120345 us: Callback: Queue 0x7f10c4a00000 aborting with error : HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid. code: 0x100f
  - |
    The kernel calls __builtin_trap() on purpose.

    :0:rocdevice.cpp :2992: 88120345 us: Callback: Queue 0x7f10c4a00000 aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception. code: 0x1016
variants:
  - when:
      - facts: {runtime: [vllm, sglang]}
        settings: {--tensor-parallel-size: '>1'}
      - facts: {runtime: [vllm, sglang]}
        settings: {--tp-size: '>1'}
      - facts: {runtime: [vllm, sglang]}
        settings: {--tp: '>1'}
    title: a kernel raised an exception on an AMD GPU during tensor-parallel serving
    steps:
      - do: Try `--disable-custom-all-reduce` against crashes that come at random. It costs some throughput.
        unless: {context: Assertion}
      - do: >-
          Try a build with [this AITER change](https://redirect.github.com/ROCm/aiter/pull/2324), which may fix the
          custom all-reduce.
        when: {settings: {--disable-custom-all-reduce: true}}
      - do: Run with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and graphs off, and post the last kernel launched.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/6023
    examples:
      - |
        python -m sglang.launch_server --model-path /models/nova --tp 4

        :0:rocdevice.cpp :2992: 88120345 us: Callback: Queue 0x7f10c4a00000 aborting with error : HSA_STATUS_ERROR_EXCEPTION: An HSAIL operation resulted in a hardware exception. code: 0x1016
