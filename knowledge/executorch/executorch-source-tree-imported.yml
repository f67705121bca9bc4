id: executorch-source-tree-imported
title: Python imports ExecuTorch from its source checkout instead of the installed package
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No such file or directory: .*exir[/\\]+_serialize[/\\]+(program|scalar_type)\.fbs'}
  - message: {regex: 'cannot import name ''\w+'' from ''executorch[\w.]*'' \(unknown location\)'}
unless:
  - message: {regex: '(site|dist)-packages'}
cause: >-
  The schema files are copied into `exir/_serialize` only when the package is installed. A checkout named
  `executorch` that sits next to your script, or whose parent is on `PYTHONPATH`, hides the installed
  package.
steps:
  - do: Update the checkout to 0.7.0 or later, whose `src/executorch` links make an editable install importable.
    when: {message: (unknown location), mentions: {regex: '(?i)editable|pip install -e'}}
    unless: {versions: {executorch: ">=0.7"}}
  - Move the script out of the folder that contains the checkout, and take that folder off `PYTHONPATH`.
sources:
  - https://github.com/pytorch/executorch/blob/main/src/README.md
  - https://github.com/pytorch/executorch/issues/5766
  - https://github.com/pytorch/executorch/issues/2910
  - https://github.com/pytorch/executorch/blob/main/setup.py
examples:
  - |
    ImportError: cannot import name 'to_edge' from 'executorch.exir' (unknown location)
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/app/executorch/exir/_serialize/program.fbs'
counterexamples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: 'flatc'
