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
  The wheel carries its own `flatc`. An editable install, or an import from the source checkout, lacks it and falls
  back on `PATH`.
steps:
  - Set `FLATC_EXECUTABLE` to the full path of a `flatc` binary, such as the one in your ExecuTorch build folder.
  - Install the released wheel, which includes `flatc`, and run from outside the checkout.
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/_serialize/_flatbuffer.py
  - https://github.com/pytorch/executorch/issues/8784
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
