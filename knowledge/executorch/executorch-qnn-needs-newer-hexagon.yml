id: executorch-qnn-needs-newer-hexagon
title: the quantization recipe needs Hexagon V73, and the target chip is older
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'has incorrect Value 6[89], expected >= 7\d'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN|validate'}
    context: {regex: 'has incorrect Value 6[89], expected >= 7\d'}
    facts: {runtime: executorch}
cause: >-
  V68 and V69 lack block-wise 4-bit weights, and 16-bit inputs for some matmul and layer norm operators. The default
  LLM recipes use them.
steps:
  - Quantize per channel with `use_8a8w`; `use_16a8w` can still fail in layer norm and matmul.
  - To keep 16-bit activations in an LLM, put its KV cache in 8 bits with `annotate_kv_8bit`.
sources:
  - https://github.com/pytorch/executorch/issues/16427
  - https://github.com/pytorch/executorch/issues/17296
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/soc-compatibility.md
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: [4294967295] has incorrect Value 68, expected >= 73.
counterexamples:
  - |
    [ERROR] [Qnn ExecuTorch]: [4294967295] has incorrect Rank 6.
