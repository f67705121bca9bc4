id: transformers-flash-attention-unavailable
title: FlashAttention was requested, but is not installed or cannot run here
runtime: transformers
certainty: confirmed
match:
  - message: {regex: 'FlashAttention ?\d has been toggled on, but it cannot be used'}
cause: >-
  The calling code or the model's config selects FlashAttention, which is a separate package and
  needs a supported GPU.
steps:
  - Load the model with `attn_implementation="sdpa"`, which needs no extra package.
  - do: Install the `flash-attn` build for your PyTorch and CUDA or ROCm version.
    unless:
      - facts: {accelerator: [apple, none]}
      - facts: {os: macos}
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/modeling_utils.py
examples:
  - |
    ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.
counterexamples:
  - |
    RuntimeError: FlashAttention only supports Ampere GPUs or newer.
