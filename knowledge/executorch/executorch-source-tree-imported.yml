id: executorch-source-tree-imported
title: Python imports ExecuTorch from its source checkout instead of the installed package
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No such file or directory: .*exir[/\\]+_serialize[/\\]+(program|scalar_type)\.fbs'}
unless:
  - message: {regex: '(site|dist)-packages'}
cause: >-
  The schema files are copied into `exir/_serialize` only when the package is installed. A checkout named
  `executorch` that sits next to your script, or whose parent is on `PYTHONPATH`, hides the installed
  package.
steps:
  - Move the script out of the folder that contains the checkout, and take that folder off `PYTHONPATH`.
sources:
  - https://github.com/pytorch/executorch/issues/5766
  - https://github.com/pytorch/executorch/issues/2910
  - https://github.com/pytorch/executorch/blob/main/setup.py
examples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/app/executorch/exir/_serialize/program.fbs'
counterexamples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: 'flatc'
