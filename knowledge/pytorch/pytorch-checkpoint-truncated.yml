id: pytorch-checkpoint-truncated
title: the checkpoint file is incomplete
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'failed reading zip archive: failed finding central directory'}
cause: >-
  The checkpoint begins like a zip archive but its index at the end is missing, nearly always because a download, copy
  or save was cut short. Where a fresh copy fails too, the published file may be damaged.
steps:
  - >-
    Delete the file and any cached copy (as under `~/.cache/torch/hub/checkpoints`), fetch it again, and compare its
    size or checksum with the source.
reproduced_on: {pytorch: 2.13.0}
sources:
  - https://github.com/gulvarol/cslr2/issues/1
  - https://github.com/jina-ai/discoart/issues/116
  - https://github.com/liuyuan-pal/Gen6D/issues/39
  - https://github.com/CompVis/stable-diffusion/issues/93
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/torch/serialization.py", line 480, in __init__
        super().__init__(torch._C.PyTorchFileReader(name_or_buffer))
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
counterexamples:
  - |
    RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found
