id: litert-tensors-not-allocated
title: the interpreter is used before its tensors are allocated
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Invoke called on model that is not ready|Tensor is unallocated\. Try calling allocate_tensors'}
unless:
  # Then the allocation was tried, and its own error is the one that matters.
  - context: {regex: 'failed to prepare|Failed to allocate tensors'}
cause: >-
  A new interpreter has no buffers, and resizing an input discards them.
steps:
  - Allocate the tensors after creating the interpreter and again after every resize, before setting inputs.
  - do: Check the status that `AllocateTensors()` returns, since a failure leaves the model unready.
    when: {facts: {language: cpp}}
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/subgraph.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter_wrapper/interpreter_wrapper.cc
examples:
  - |
    ValueError: Cannot set tensor: Tensor is unallocated. Try calling allocate_tensors() first
counterexamples:
  - |
    ERROR: Node number 7 (CONV_2D) failed to prepare.
    ERROR: Invoke called on model that is not ready.
