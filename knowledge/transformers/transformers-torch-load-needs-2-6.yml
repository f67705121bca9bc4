id: transformers-torch-load-needs-2-6
title: Transformers refuses to load pickle weights with a PyTorch older than 2.6
runtime: transformers
certainty: confirmed
match:
  - message: 'Due to a serious vulnerability issue in `torch.load`'
cause: >-
  Before PyTorch 2.6 a crafted checkpoint could run code even with `weights_only=True`, so
  Transformers blocks `.bin` and `.pt` weights there.
steps:
  - Load the model's safetensors weights (`use_safetensors=True`), or upgrade PyTorch to 2.6 or later.
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/utils/import_utils.py
examples:
  - |
    ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.
counterexamples:
  - |
    _pickle.UnpicklingError: Weights only load failed.
