id: coreml-app-over-memory-limit
title: the system ended the app for its memory use while it ran Core ML
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Terminated due to memory issue|killed by the operating system because it is using too much memory|EXC_RESOURCE.{0,40}(MEMORY|high watermark)'}
    mentions: {regex: '(?i)core ?ml|mlmodel|mlpackage|WhisperKit|StableDiffusionPipeline'}
unless:
  - mentions: {regex: '(?i)\bmlx'}
cause: >-
  An iOS app may use only part of the device's memory, and the first load, which compiles the model for the device,
  can need much more than a prediction.
steps:
  - do: Add the Increased Memory Limit capability to the app.
    unless: [{mentions: {regex: '(?i)increased?.memory.limit'}}, {facts: {os: macos}}]
  - Use a smaller or palettized model, and keep only one model loaded at a time.
  - Try another `computeUnits` setting, since peak memory differs widely between the GPU and the Neural Engine.
sources:
  - https://github.com/apple/ml-stable-diffusion/issues/22
  - https://github.com/apple/ml-stable-diffusion/issues/49
  - https://github.com/apple/ml-stable-diffusion/issues/298
  - https://github.com/argmaxinc/argmax-oss-swift/issues/70
examples:
  - |
    Loading the Core ML model
    Thread 4: EXC_RESOURCE (RESOURCE_TYPE_MEMORY: high watermark memory limit exceeded) (limit=3072 MB)
counterexamples:
  - |
    Loading the photo library
    Thread 4: EXC_RESOURCE (RESOURCE_TYPE_MEMORY: high watermark memory limit exceeded) (limit=3072 MB)
