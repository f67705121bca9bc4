id: mlx-core-module-missing
title: Python finds an `mlx` folder without the compiled `mlx.core`
runtime: mlx
certainty: suspected
match:
  - message: {regex: 'No module named ''mlx\.core'''}
cause: >-
  `mlx` is a namespace package, so any folder of that name imports, such as a source checkout or what an uninstall
  left.
steps:
  - >-
    Run `python -m pip install --force-reinstall mlx` with this same Python, and start it outside any folder that
    holds an `mlx` checkout.
  - do: >-
      Check that `python -c "import platform; print(platform.processor())"` prints `arm`; there are no wheels for a
      Python under Rosetta.
    unless: {facts: {os: [linux, wsl, windows]}}
variants:
  - when:
      - message: '''mlx'' is not a package'
    title: a file named `mlx.py` hides the `mlx` package
    cause: Python looks in the script's folder first, and imports that file in place of the installed package.
    workaround: Rename the `mlx.py` in the folder of your script or notebook.
    sources:
      - https://github.com/ml-explore/mlx/issues/1069
    examples:
      - |
        ModuleNotFoundError: No module named 'mlx.core'; 'mlx' is not a package
sources:
  - https://github.com/ml-explore/mlx/issues/454
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
examples:
  - |
    ModuleNotFoundError: No module named 'mlx.core'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'mlxtend'
