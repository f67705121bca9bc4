id: rocm-wsl-unsupported-gpu
title: this ROCm release does not support the GPU under WSL
runtime: rocm
certainty: confirmed
match:
  - message: {any: ['ROCR: unsupported GPU', hsa api call failure, HSA_STATUS_ERROR_OUT_OF_RESOURCES]}
    context: 'ROCR: unsupported GPU'
cause: >-
  ROCm's runtime for WSL accepts fewer GPUs than the native Linux one, and stops with `ROCR: unsupported GPU` on the
  rest.
steps:
  - do: Use native Linux for this card, as AMD's WSL support starts with the RX 7000 series.
    when: {mentions: {regex: '(?i)\bRX ?([45][5-9]0|[56][3-9][05]0)(X|XT|S|M)?\b|Radeon VII|\bRX Vega\b'}}
    unless: {mentions: {regex: '(?i)\b(RX ?|W|R)[79]\d[0-9]0'}}
  - do: >-
      Move to ROCm 7.2.1 or later with [librocdxg](https://github.com/ROCm/librocdxg), which lists more cards, such as
      the RX 7800 XT. Not even `HSA_OVERRIDE_GFX_VERSION` gets around this check.
    unless: {versions: {rocm: '>=7.2.1'}}
  - Try native Linux, where ROCm accepts more GPUs.
sources:
  - https://github.com/ROCm/ROCm/issues/3402
  - https://github.com/ROCm/ROCm/issues/4435
  - https://github.com/ROCm/ROCm/issues/4068
  - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
examples:
  - |
    WSL environment detected.
    ROCR: unsupported GPU
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
counterexamples:
  - |
    ROCk module is loaded
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
