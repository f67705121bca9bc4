id: executorch-pybindings-not-built
title: the imported ExecuTorch has no compiled Python runtime
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'No module named ''executorch\.extension\.pybindings\.(_portable_lib|portable_lib|_C)''|[Pp]rebuilt .{0,70}pybindings.{0,30} is not found'}
  # The test harness logs the failed import and goes on.
  - message: {regex: 'name ''_load_for_executorch\w*'' is not defined'}
    mentions: {regex: 'unittest|pytest|tester\.py'}
cause: >-
  The extension module exists only in an installed package. A checkout named `executorch` on Python's path hides that
  package, and old source installs built it only with `--pybind`.
steps:
  - >-
    Run from outside the checkout and its parent folder, with neither on `PYTHONPATH`, so that the installed package
    is imported.
  - Install again with `./install_executorch.sh`, or `pip install executorch`.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/__init__.py
  - https://github.com/pytorch/executorch/blob/main/.wiki/export/common-pitfalls.md
examples:
  - |
    Under pytest:

    NameError: name '_load_for_executorch_from_buffer' is not defined
  - |
    ModuleNotFoundError: No module named 'executorch.extension.pybindings._portable_lib'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'executorch'
