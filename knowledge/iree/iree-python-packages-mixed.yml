id: iree-python-packages-mixed
title: the package with this part of IREE's Python API is missing or damaged
runtime: iree
certainty: suspected
match:
  - message: {regex: 'No module named ''iree(\.(compiler|runtime|_runtime\w*|tools\.(tf|tflite))[\w.]*)?'''}
unless:
  - mentions: {regex: 'PYTHONPATH|IREE_BUILD_PYTHON_BINDINGS'}
cause: >-
  `iree` is a namespace that several packages share. Since 2.9.0 the main ones are `iree-base-compiler` and
  `iree-base-runtime`, and the packages under their old names hold the same files.
steps:
  - do: Install the importer, `iree-tools-tf` or `iree-tools-tflite`, in a release that matches the compiler.
    when: {message: iree.tools}
  - do: >-
      Run `pip uninstall iree-compiler iree-runtime`, and then `pip install --force-reinstall iree-base-compiler
      iree-base-runtime`.
    unless: [{message: iree.tools}, {facts: {install: source}}]
  - do: Build with `-DIREE_BUILD_PYTHON_BINDINGS=ON`, and export the `PYTHONPATH` from the build folder's `.env` file.
    when: {facts: {install: source}}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/reference/bindings/python.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/building-from-source/getting-started.md
  - https://github.com/iree-org/iree/pull/19061
examples:
  - |
    ModuleNotFoundError: No module named 'iree.compiler'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'iree.turbine'
