id: ggml-backend-op-unsupported
title: the GPU backend has no kernel for an operation with these tensor types
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'pre-allocated tensor .*cannot run the operation'}
  - message: {regex: 'ggml\w+: (error: )?(op not supported|unsupported op)'}
  - message: {regex: 'GGML_ASSERT|fatal error|unsupported op'}
    context: {regex: 'ggml\w+: (error: )?(op not supported|unsupported op)'}
cause: >-
  Backends implement different sets of operations and types. Normally the CPU takes over what is
  missing, but it cannot when the tensor already lives in GPU memory, as the KV cache does, or on an
  RPC server.
steps:
  - do: >-
      Drop `-ctk` and `-ctv`: the backend lacks this operation for the cache's type.
    when: {context: {regex: 'cache_[kv]|[kv]_cache'}}
    unless: {facts: {runtime: ollama}}
  - do: Keep the KV cache on the CPU with `--no-kv-offload`.
    when: {context: {regex: 'cache_[kv]|[kv]_cache'}}
    unless: {facts: {runtime: ollama}}
  - do: Run without flash attention (`-fa off`; in older builds, drop `-fa`), which is the missing operation.
    when: {context: FLASH_ATTN_EXT}
    unless:
      - facts: {runtime: ollama}
      - title: {regex: '(?i)flash.?att'}
  - do: Look the operation up in `docs/ops.md`, which shows the backends that have it.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml-backend.cpp
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/docs/ops.md
  - https://github.com/ggml-org/llama.cpp/issues/13684
  - https://github.com/ggml-org/llama.cpp/issues/11084
examples:
  - |
    /home/user/llama.cpp/ggml/src/ggml-backend.cpp:748: pre-allocated tensor (cache_k_l0 (view)) in a buffer (Vulkan0) that cannot run the operation (CPY)
counterexamples:
  - |
    ggml_vulkan: Device memory allocation of size 4831838208 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - context: {regex: 'op not supported|unsupported op'}
        mentions: {regex: '\brpc-server\b|--rpc\b'}
    title: the backend lacks this operation, and RPC has no fallback to the CPU
    cause: >-
      Locally, llama.cpp asks the backend about each operation and gives the CPU what it lacks. The RPC client does not
      ask the server. This is a limit of llama.cpp, not of your set-up.
    steps:
      - do: Run without flash attention (`-fa off`; in older builds, drop `-fa`), which is the missing operation.
        when: {context: FLASH_ATTN_EXT}
        unless:
          - facts: {runtime: ollama}
          - title: {regex: '(?i)flash.?att'}
      - >-
        Update both ends, or build `rpc-server` with a backend that has the operation. The current `docs/ops.md` shows
        which do.
    sources:
      - https://github.com/ggml-org/llama.cpp/pull/24325
      - https://github.com/ggml-org/llama.cpp/issues/11084
    examples:
      - |
        From rpc-server:

        ggml_backend_sycl_graph_compute: error: op not supported node_12 (FLASH_ATTN_EXT)
        /home/user/llama.cpp/ggml/src/ggml-sycl/ggml-sycl.cpp:4100: GGML_ASSERT(ok) failed
