id: ggml-vulkan-pipeline-creation-failed
title: the Vulkan driver could not compile one of ggml's shaders
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - {regex: 'createComputePipeline: Error(Unknown|InitializationFailed)'}
        - Compute pipeline creation failed for
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'createComputePipeline: Error(Unknown|InitializationFailed)'}
        - Compute pipeline creation failed for
cause: >-
  The driver compiles the shaders when they are first needed, and rejected one. Most reports come
  from Qualcomm Adreno GPUs, whose shader compiler is known to fail on them.
steps:
  - >-
    Update the GPU driver: its shader compiler is what failed.
  - do: Post the `ggml_vulkan:` lines that name the device and the shader.
    unless: {mentions: Compute pipeline creation failed for}
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12421
  - https://github.com/ggml-org/llama.cpp/issues/8455
  - https://github.com/ggml-org/llama.cpp/issues/8965
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/docs/backend/OPENCL.md
examples:
  - |
    llama_model_load: error loading model: vk::Device::createComputePipeline: ErrorUnknown
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    ggml_vulkan: Device memory allocation of size 4831838208 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
  - |
    terminate called after throwing an instance of 'vk::DeviceLostError'
      what():  vk::Queue::submit: ErrorDeviceLost
variants:
  - when:
      - facts: {accelerator: qualcomm}
    title: Qualcomm's Vulkan driver could not compile one of ggml's shaders
    cause: >-
      The driver compiles the shaders when they are first needed, and rejected one. Most reports come from Qualcomm
      Adreno GPUs, whose shader compiler is known to fail on them. `docs/backend/OPENCL.md` has the steps for Android
      and Windows; on Windows it needs Clang, not MSVC. Phones with an Adreno 6xx are probably left with the CPU.
    steps:
      - >-
        Build a current llama.cpp with the OpenCL backend, which is made for Adreno (`-DGGML_OPENCL=ON`, without
        Vulkan), and use a `Q4_0` model.
    sources:
      - https://github.com/ggml-org/llama.cpp/blob/011a2f68ddd375ac370812d08a8e4266dc118386/docs/backend/OPENCL.md
    examples:
      - |
        ggml_vulkan: 0 = Adreno (TM) 750
        llama_model_load: error loading model: vk::Device::createComputePipeline: ErrorUnknown
