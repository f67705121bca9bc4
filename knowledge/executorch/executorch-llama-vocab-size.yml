id: executorch-llama-vocab-size
title: Llama 2's `params.json` leaves the vocabulary size at -1
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Trying to create tensor with negative dimension -1: \[-1, \d+\]'}
    facts: {runtime: executorch}
  - message: {regex: 'Trying to create tensor with negative dimension -1: \[-1, \d+\]'}
    mentions: {regex: 'export_llama|ExecuTorch'}
cause: Meta's own code fills the size in from the tokenizer. The export script takes the number as it is.
steps:
  - 'Replace `"vocab_size": -1` with `"vocab_size": 32000` in `params.json`.'
sources:
  - https://github.com/pytorch/executorch/blob/main/examples/models/llama2/README.md
  - https://github.com/pytorch/executorch/issues/2805
  - https://github.com/pytorch/executorch/issues/2907
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/examples/models/llama/model.py", line 120, in __init__
    RuntimeError: Trying to create tensor with negative dimension -1: [-1, 4096]
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 120, in build
    RuntimeError: Trying to create tensor with negative dimension -1: [-1, 4096]
