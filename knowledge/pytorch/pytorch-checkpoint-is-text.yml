id: pytorch-checkpoint-is-text
title: the checkpoint is text, such as a Git LFS pointer or a web page
runtime: pytorch
certainty: suspected
match:
  - message: {regex: 'invalid load key, .[v<].|WeightsUnpickler error: Unsupported operand (118|60)\b'}
  - message: Weights only load failed
    context: {regex: 'Unsupported operand (118|60)\b'}
cause: >-
  The file begins with `v` or `<`, as a Git LFS pointer (`version https://...`) and an HTML error page do. No
  checkpoint begins that way.
steps:
  - >-
    Fetch the real weights with `git lfs pull`, or download them again. The file's size and first line show what it
    holds; `weights_only=False` does not help.
sources:
  - https://github.com/pytorch/pytorch/issues/150998
  - https://github.com/pytorch/pytorch/blob/main/torch/_weights_only_unpickler.py
examples:
  - |
    _pickle.UnpicklingError: invalid load key, 'v'.
counterexamples:
  - |
    _pickle.UnpicklingError: invalid load key, '\x00'.
