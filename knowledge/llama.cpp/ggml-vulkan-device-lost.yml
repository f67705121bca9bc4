id: ggml-vulkan-device-lost
title: the Vulkan driver reset the GPU during a computation
runtime: llama.cpp
certainty: symptom
match:
  - message: {any: [ErrorDeviceLost, The CS has been cancelled because the context is lost]}
    context: {regex: '(?i)ggml|llama'}
  - message: {regex: 'vk::(Queue::submit|Device::(waitForFences|getFenceStatus)): ErrorDeviceLost'}
  - message: 'ggml_vulkan: device lost'
cause: >-
  Most often one submission ran longer than the driver's timeout, as happens with long contexts on
  integrated GPUs. A fault in a shader or the driver looks the same.
steps:
  - do: >-
      Lower the micro-batch (`-ub 128`): one submission may be running longer than the driver's timeout.
    unless:
      - facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}
      - settings: {-ub: <=128}
      - settings: {--ubatch-size: <=128}
      - mentions: {any: [test-backend-ops, whisper.cpp]}
  - do: Raise the driver's limit with the kernel parameter `amdgpu.lockup_timeout`, where `dmesg` shows a ring timeout.
    when: {facts: {accelerator: amd, os: linux}}
    unless: {mentions: lockup_timeout}
  - do: Update your build and the GPU driver.
    look_further: true
  - do: Post a run with `GGML_VK_SERIALIZE_SUBMISSIONS=1`, which names the operations in flight.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/pull/26371
  - https://github.com/ggml-org/llama.cpp/issues/21724
  - https://github.com/ggml-org/llama.cpp/issues/25664
examples:
  - |
    terminate called after throwing an instance of 'vk::DeviceLostError'
      what():  vk::Queue::submit: ErrorDeviceLost
counterexamples:
  - |
    ggml_vulkan: Device memory allocation of size 4831838208 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Unexpected empty grammar stack after accepting piece: }
