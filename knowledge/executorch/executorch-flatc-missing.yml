id: executorch-flatc-missing
title: ExecuTorch cannot find `flatc`, which it runs to write a program
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No such file or directory: .flatc.|Permission denied: .flatc.'}
    facts: {runtime: executorch}
  - message: {regex: 'WinError 2\]'}
    frames: ['_run_flatc']
cause: >-
  The wheel carries its own `flatc`, but releases before 1.4, Windows wheels and an import from the source checkout
  look for it on `PATH`. It is there only while the environment is activated.
steps:
  - >-
    Set `FLATC_EXECUTABLE` to the full path of a `flatc` binary, such as the one in the installed package's
    `executorch/data/bin`.
  - Activate the environment that has `executorch`, which puts its `flatc` on `PATH`, and run from outside the checkout.
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/_serialize/_flatbuffer.py
  - https://github.com/pytorch/executorch/issues/17000
  - https://github.com/pytorch/executorch/blob/main/pyproject.toml
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/executorch/exir/_serialize/_flatbuffer.py", line 120, in _run_flatc
    FileNotFoundError: [Errno 2] No such file or directory: 'flatc'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/build.py", line 120, in main
    FileNotFoundError: [Errno 2] No such file or directory: 'flatc'
