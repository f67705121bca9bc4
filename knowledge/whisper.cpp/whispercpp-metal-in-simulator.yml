id: whispercpp-metal-in-simulator
title: the iOS simulator's Metal device cannot share ggml's buffers
runtime: whisper.cpp
certainty: confirmed
match:
  - frames: [MTLSimDevice, {regex: 'ggml_(backend_)?metal'}]
    facts: {runtime: whisper.cpp}
  - message: {regex: 'ggml_(backend_)?metal\w*buffer'}
    facts: {runtime: whisper.cpp, host: simulator}
cause: >-
  ggml hands its own memory to Metal without a copy, which the simulator does not allow. whisper.cpp does not switch to
  the CPU there by itself.
steps:
  - Set `use_gpu = false` in the context's parameters under `#if targetEnvironment(simulator)`.
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/2522
  - https://github.com/ggml-org/whisper.cpp/blob/master/examples/whisper.swiftui/whisper.cpp.swift/LibWhisper.swift
examples:
  - |
    * thread #12, stop reason = EXC_BREAKPOINT (code=1, subcode=0x1800dd63c)
      * frame #0: 0x00000001800dd63c libxpc.dylib`_xpc_api_misuse + 92
        frame #1: 0x0000000226ef63f8 MTLSimDriver`-[MTLSimDevice newBufferWithLength:options:pointer:copyBytes:deallocator:] + 200
        frame #2: 0x000000010424b824 App`ggml_backend_metal_buffer_type_alloc_buffer + 212
        frame #3: 0x0000000104220210 App`whisper_model_load + 9120
counterexamples:
  - |
    Repository: ggml-org/whisper.cpp
    It fails in the iOS Simulator.

    ggml_metal_init: error: could not use bundle path to find ggml-metal.metal, falling back to trying cwd
