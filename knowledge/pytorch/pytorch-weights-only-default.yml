id: pytorch-weights-only-default
title: '`torch.load` refuses a checkpoint that holds more than tensors'
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'Unsupported global: GLOBAL (?P<name>[\w.]+) was not an allowed global'}
  - message: {regex: 'WeightsUnpickler error: Unsupported (global|class)'}
  - message: Weights only load failed
    context: {regex: 'Unsupported (class|global: GLOBAL (?P<name>[\w.]+))'}
  - message: Weights only load failed. This file can still be loaded  # said only of a refused class
cause: >-
  Since PyTorch 2.6, `torch.load` accepts only tensors and a short list of types unless told otherwise. This checkpoint
  holds some other Python object. `weights_only=False` lets the file run code.
steps:
  - >-
    For a file that you trust, allow the class with `torch.serialization.add_safe_globals`, or pass
    `weights_only=False`. Never do so for a file of unknown origin.
  - Save the checkpoint again without `{name}`, as tensors alone.
reproduced_on: {pytorch: 2.13.0}
sources:
  - https://github.com/meta-pytorch/captum/issues/1443
  - https://github.com/ROCm/Megatron-LM/pull/56
  - https://github.com/pytorch/pytorch/pull/141304
  - https://github.com/pytorch/pytorch/issues/150998
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/torch/serialization.py", line 1470, in load
        raise pickle.UnpicklingError(_get_wo_message(str(e))) from None
    _pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, do those steps only if you trust the source of the checkpoint.
    	(1) In PyTorch 2.6, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`.
    	(2) Alternatively, to load with `weights_only=True` please check the recommended steps in the following error message.
    	WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.
  - |
    WeightsUnpickler error: Unsupported global: GLOBAL numpy.core.multiarray.scalar was not an allowed global by default.
counterexamples:
  - |
    _pickle.UnpicklingError: Weights only load failed. In PyTorch 2.6, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`.
    Please file an issue with the following so that we can make `weights_only=True` compatible with your use case: WeightsUnpickler error: Unsupported operand 118
