id: vllm-quantized-shard-misaligned
title: a GPU's share of a layer is not a whole number of quantisation blocks
runtime: vllm
certainty: confirmed
match:
  - message: is not aligned with the quantized weight shape
  - message: {regex: 'is not divisible by (min_thread_[nk]|weight quantization block_[nk])'}
  - message: {regex: 'size_per_partition = \d+ is not divisible by'}
cause: >-
  Quantised weights are stored in groups or blocks, often of 128, and a GPU's slice of a layer must
  not cut through one. The layer's size divided by the tensor parallel size does.
steps:
  - do: For weights that were converted to BF16, remove the left-over `quantization_config` from `config.json`.
    when: {mentions: {regex: '(?i)(convert|cast)\w*[^\n]{0,40}bf16'}}
  - do: Add `--enable-expert-parallel`, which gives each GPU whole experts.
    when: {facts: {runtime: vllm}, context: {regex: '(?i)moe'}}
    unless:
      - facts: {runtime: sglang}
      - facts: {gpus: one}
  - do: Use expert parallelism (`--ep-size`), which gives each GPU whole experts.
    when: {facts: {runtime: sglang}, context: {regex: '(?i)moe'}}
    unless:
      - facts: {gpus: one}
      - settings: {--ep-size: '>1'}
  - do: Lower the tensor parallel size, and make up the GPUs with pipeline parallelism.
    unless: {facts: {gpus: one}}
  - Use another quantisation of the model.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/quantization/utils/fp8_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/quantization/utils/marlin_utils.py
  - https://github.com/sgl-project/sglang/issues/3491
examples:
  - |
    ValueError: The input size is not aligned with the quantized weight shape. This can be caused by too large tensor parallel size.
  - |
    ValueError: Weight output_partition_size = 192 is not divisible by weight quantization block_n = 128.
counterexamples:
  - |
    ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).
