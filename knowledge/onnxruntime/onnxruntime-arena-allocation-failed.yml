id: onnxruntime-arena-allocation-failed
title: ONNX Runtime could not get the memory for a tensor
runtime: onnxruntime
certainty: symptom
match:
  - message: Failed to allocate memory for requested buffer of size
  - message: [BFCArena, {regex: 'Available memory of \d+ is smaller than requested bytes'}]
cause: >-
  The device is full, or the arena has reached `gpu_mem_limit`. By default the arena grows in powers of two, and
  convolutions take a large workspace.
steps:
  - do: Look for a wrong shape at the node that the message names, since no machine has the requested size.
    when: {message: {regex: 'buffer of size \d{13}'}}
  - do: >-
      Set the CUDA provider's options `arena_extend_strategy` to `kSameAsRequested` and `cudnn_conv_use_max_workspace`
      to `0`.
    when: {facts: {backend: cuda}}
    unless: {message: {regex: 'buffer of size \d{13}'}}
  - do: Lower the batch or input size.
    unless: {message: {regex: 'buffer of size \d{13}'}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/16307
  - https://github.com/microsoft/onnxruntime/issues/22702
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Conv node. Name:'conv1' Status Message: bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 2147483648
counterexamples:
  - |
    RuntimeError: onnx runtime error 2: not enough space: expected 4096, got 1024
