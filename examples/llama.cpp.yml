# A `.github/dejacrash.yml` that routes llama.cpp's crash reports to its backends.
components:
  - label: Nvidia GPU
    fields: {GGML backends: CUDA}
    paths: ["ggml-cuda/**", "ggml-cuda.cu", "libggml-cuda.so*"]
    messages: [CUDA error, cudaMalloc, cuBLAS]
    titles: {regex: '(?i)\b(cuda|cublas|nvidia)\b'}
    facts: {backend: cuda}
  # ROCm builds compile the CUDA sources, so the message, the title or the facts tell the two apart.
  - label: AMD GPU
    fields: {GGML backends: HIP}
    paths: ["ggml-cuda/**", "ggml-cuda.cu", "libggml-hip.so*"]
    messages: [ROCm error, rocBLAS, hipError, Memory access fault by GPU]
    titles: {regex: '(?i)\b(rocm|hip|hipblas)\b'}
    facts: {backend: rocm}
  - label: Vulkan
    fields: {GGML backends: Vulkan}
    paths: ["ggml-vulkan/**", "ggml-vulkan.cpp", "libggml-vulkan.so*"]
    messages: ["vk::", ggml_vulkan]
    titles: {regex: '(?i)\bvulkan\b'}
    facts: {backend: vulkan}
  - label: Apple Metal
    fields: {GGML backends: Metal}
    paths: ["ggml-metal/**", "ggml-metal.m"]
    messages: [ggml_metal, MTL]
    titles: {regex: '(?i)\bmetal\b'}
    facts: {backend: metal}
  - label: SYCL
    fields: {GGML backends: SYCL}
    paths: ["ggml-sycl/**", "ggml-sycl.cpp"]
    messages: [SYCL, PI_ERROR, UR_RESULT]
    titles: {regex: '(?i)\bsycl\b'}
    facts: {backend: sycl}
  - label: OpenCL
    fields: {GGML backends: OpenCL}
    paths: ["ggml-opencl/**", "ggml-opencl.cpp"]
    messages: [ggml_opencl]
    titles: {regex: '(?i)\b(opencl|clblast)\b'}
    facts: {backend: opencl}
  - label: Ascend NPU
    paths: ["ggml-cann/**", "ggml-cann.cpp"]
    titles: {regex: '(?i)\b(cann|ascend)\b'}
    facts: {accelerator: ascend}
  - label: RPC
    fields: {GGML backends: RPC}
    paths: ["ggml-rpc/**", "ggml-rpc.cpp"]
    titles: {regex: '(?i)\brpc\b'}
  - label: CPU
    fields: {GGML backends: [CPU, BLAS, AMX]}
    paths: ["ggml-cpu/**", "ggml-cpu.c"]
    messages: {regex: '(?i)illegal (hardware )?instruction|ggml_backend_cpu'}
    facts: {backend: cpu}
  # Crashes that no backend is part of.
  - label: python
    paths: ["convert*.py", "gguf-py/**"]
    titles: {regex: '(?i)\bconvert'}
  - label: server
    paths: ["server/**", "server.cpp"]
    titles: {regex: '(?i)\bserver\b'}
  - label: model
    paths: ["llama-model*.cpp", "llama-vocab.cpp", "gguf.cpp"]
    messages: {regex: 'llama_model_load|error loading model|failed to load model|gguf_init'}
