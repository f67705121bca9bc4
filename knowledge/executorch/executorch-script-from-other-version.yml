id: executorch-script-from-other-version
title: the script comes from another ExecuTorch version than the installed package
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'No module named ''executorch\.(exir|backends|examples|extension|sdk|devtools|runtime|export|kernels|codegen)\b|cannot import name ''\w+'' from ''executorch\.'}
unless:
  - message: {regex: 'pybindings\.(_portable_lib|portable_lib|_C)''|qualcomm\.python|circular import'}
  - message: (unknown location)
cause: >-
  Modules move between releases, and the examples in a checkout import from the installed package, not from the files
  beside them.
steps:
  - do: Run `./install_executorch.sh` again after each pull or change of branch.
    when: {facts: {install: source}}
  - >-
    Use the examples and documentation of the release that `pip show executorch` names, or install the version that
    the script was written for.
sources:
  - https://github.com/pytorch/executorch/issues/2204
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-building-from-source.md
examples:
  - |
    ModuleNotFoundError: No module named 'executorch.sdk'
  - |
    ImportError: cannot import name 'to_edge_transform_and_lower' from 'executorch.exir'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'executorch'
