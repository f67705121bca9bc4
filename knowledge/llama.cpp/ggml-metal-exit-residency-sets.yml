id: ggml-metal-exit-residency-sets
title: the program exited while a model still held Metal buffers
runtime: llama.cpp
certainty: confirmed
match:
  - message: '[rsets->data count] == 0'
  - frames: [ggml_metal_rsets_free]
  - frames: [ggml_abort, ggml_metal_device_free]
  - frames: [ggml_abort, {regex: 'ggml.metal'}, __cxa_finalize]
cause: >-
  The process exited with a model or context still holding Metal buffers, and ggml's clean-up at exit asserts that none
  remain (macOS 15 and later). Where the program quit early, this abort hides the reason.
steps:
  - Free every context and model before the program exits, on error paths too.
  - Set `GGML_METAL_NO_RESIDENCY=1`, which avoids the check and may cost some speed.
sources:
  - https://github.com/monorepo-labs/dray/pull/107
  - https://github.com/FuJacob/cotabby/pull/191
  - https://github.com/leehack/llamadart/issues/613
  - https://github.com/tobi/qmd/issues/366
  - https://github.com/ggml-org/llama.cpp/pull/24368
  - https://github.com/ggml-org/llama.cpp/pull/22595
examples:
  - |
    /home/user/llama.cpp/ggml/src/ggml-metal/ggml-metal-device.m:612: GGML_ASSERT([rsets->data count] == 0) failed
  - |
    Exception Type:        EXC_CRASH (SIGABRT)

    Thread 0 Crashed:
    0   libsystem_kernel.dylib    0x18d2a65b0 __pthread_kill + 8
    1   libsystem_c.dylib         0x18d1e5850 abort + 124
    2   libggml-base.dylib        0x104f1c2a4 ggml_abort + 160
    3   libggml-metal.dylib       0x105031f10 ggml_metal_device_init + 0
    4   libggml-metal.dylib       0x105032a18 ggml_metal_device_free + 24
    5   libsystem_c.dylib         0x18d19542c __cxa_finalize_ranges + 480
    6   libsystem_c.dylib         0x18d1951ec exit + 44
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1014: GGML_ASSERT((cparams.causal_attn || cparams.n_ubatch >= n_tokens_all) && "non-causal attention requires n_ubatch >= n_tokens") failed
  - |
    /home/user/llama.cpp/ggml/src/ggml-metal/ggml-metal-ops.cpp:1420: GGML_ASSERT(ne00 % 4 == 0) failed
