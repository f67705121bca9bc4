id: executorch-llama-params-mismatch
title: the checkpoint does not fit the model that `params.json` describes
runtime: executorch
certainty: confirmed
match:
  - message: 'The provided checkpoint is missing the following weights that are expected by the model'
  - message: {regex: 'loading state_dict for Transformer|size mismatch for'}
    context: {regex: 'size mismatch for (layers\.\d+\.(attention|feed_forward|ffn)|tok_embeddings|output\.weight|norm\.weight)'}
    facts: {runtime: executorch}
cause: >-
  The export script builds its own Transformer from the params file, and expects weights under Meta's names. It does
  not read Hugging Face's `config.json` or weight names.
steps:
  - >-
    Use the params file that belongs to this very checkpoint; Hugging Face's `config.json` has other keys and will not
    do.
  - do: Convert a Hugging Face checkpoint with the model's `convert_weights.py` under `examples/models`.
    unless: {context: 'size mismatch'}
sources:
  - https://github.com/pytorch/executorch/blob/main/examples/models/llama/model.py
  - https://github.com/pytorch/executorch/issues/3771
  - https://github.com/pytorch/executorch/issues/7981
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/examples/models/llama/model.py", line 120, in __init__
    RuntimeError: Error(s) in loading state_dict for Transformer:
        size mismatch for norm.weight: copying a param with shape torch.Size([2048]) from checkpoint, the shape in current model is torch.Size([64]).
counterexamples:
  - |
    RuntimeError: Error(s) in loading state_dict for ResNet:
        size mismatch for fc.weight: copying a param with shape torch.Size([10, 512]) from checkpoint
