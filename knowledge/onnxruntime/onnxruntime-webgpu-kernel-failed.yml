id: onnxruntime-webgpu-kernel-failed
title: the WebGPU provider failed on one of the model's nodes
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: '\[WebGPU\] Kernel \W.* failed|Failed to create a WebGPU compute pipeline|WebGPU (device error|validation failed)|exceeds the max buffer size limit'}
cause: >-
  The provider's kernels cover fewer shapes and types than the CPU's, and each buffer is limited by the device. A model
  that runs on `wasm` points to the kernel.
steps:
  - do: Use a smaller input, since one tensor is larger than the GPU's buffer limit.
    when: {context: {regex: '(?i)max buffer size|out of memory'}}
  # This wording is the JavaScript kernels', whose provider ignores `forceCpuNodeNames`.
  - do: Import `onnxruntime-web/webgpu` from 1.23 or later, which has other WebGPU kernels than the deprecated ones that failed.
    when: {message: '[WebGPU] Kernel'}
  - do: Keep that node on the CPU with the WebGPU provider's `forceCpuNodeNames` option; `onnxruntime-web` has it since 1.24.
    unless: {message: '[WebGPU] Kernel'}
  - Run the model on the CPU, which is `wasm` in a browser.
workaround_confirmed: false
sources:
  - https://github.com/microsoft/onnxruntime/issues/25195
  - https://github.com/microsoft/onnxruntime/issues/22994
  - https://github.com/microsoft/onnxruntime/issues/32627
  - https://www.npmjs.com/package/onnxruntime-web
examples:
  - |
    Error: [WebGPU] Kernel "[Mul] /head/Mul_1" failed. Error: Failed to generate kernel's output[0] with dims [1,3520,3520].
