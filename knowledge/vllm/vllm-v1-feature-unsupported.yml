id: vllm-v1-feature-unsupported
title: V1 was forced on with a feature that it lacks in this release
runtime: vllm
certainty: confirmed
match:
  - message: 'VLLM_USE_V1=1 is not supported with'
cause: >-
  In releases that have both engines, vLLM falls back to V0 for such a feature, unless
  `VLLM_USE_V1=1` forbids it.
steps:
  - Unset `VLLM_USE_V1`, so that vLLM falls back to V0, or drop the option that the message names.
  - >-
    Upgrade: later releases have only V1, and support more on it.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/engine/arg_utils.py
  - https://github.com/vllm-project/vllm/issues/18592
examples:
  - |
    NotImplementedError: VLLM_USE_V1=1 is not supported with --kv-cache-dtype.
counterexamples:
  - |
    NotImplementedError: Pipeline parallelism is not supported for this model.
