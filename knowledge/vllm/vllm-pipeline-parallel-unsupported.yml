id: vllm-pipeline-parallel-unsupported
title: this release cannot split this model into pipeline stages
runtime: vllm
certainty: confirmed
match:
  - message: Pipeline parallelism is not supported for this model
  - message: Pipeline parallelism is only supported for the following architectures
  - type: AttributeError
    message: "has no attribute 'make_empty_intermediate_tensors'"
cause: >-
  Pipeline parallelism has to be implemented in each model class, and this class lacks it.
steps:
  - Drop `--pipeline-parallel-size`, and split the model with `--tensor-parallel-size`.
  - Upgrade, where the list of supported models now marks this one for PP.
  - For several copies of the model, start a server for each set of GPUs with `CUDA_VISIBLE_DEVICES`.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/issues/7474
examples:
  - |
    NotImplementedError: Pipeline parallelism is not supported for this model. Supported models implement the `SupportsPP` interface.
counterexamples:
  - |
    ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).
