id: litert-lm-vision-encoder-on-gpu
title: the GPU backend cannot run an operator of the model's vision encoder
runtime: litert
certainty: suspected
match:
  - message: {regex: '\(STABLEHLO_COMPOSITE\) failed to prepare|Failed to create conversation'}
    context: [{regex: '\(STABLEHLO_COMPOSITE\) failed to prepare'}, vision_litert_compiled_model_executor]
cause: >-
  On Metal and WebGPU, the encoder's composite operators are left without a kernel, and there is no fallback. Each
  encoder can have its own backend.
steps:
  - Set `visionBackend` to the CPU; the language model can stay on the GPU.
sources:
  - https://github.com/DenisovAV/flutter_gemma/pull/429
  - https://github.com/DenisovAV/flutter_gemma/pull/413
examples:
  - |
    ERROR: Node number 7 (STABLEHLO_COMPOSITE) failed to prepare.
    Failed to create conversation: INTERNAL: ERROR: [runtime/executor/vision_litert_compiled_model_executor.cc:275]
counterexamples:
  - |
    ERROR: Node number 7 (STABLEHLO_COMPOSITE) failed to prepare.
