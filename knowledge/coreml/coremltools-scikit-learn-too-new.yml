id: coremltools-scikit-learn-too-new
title: coremltools turned its scikit-learn converter off, because the installed version is too new
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'scikit-learn not found\. scikit-learn conversion API is disabled'}
  - type: NameError
    frames: [{regex: 'coremltools[/\\]converters[/\\]sklearn'}]
cause: >-
  Outside its supported versions, coremltools only warns at import, and then acts as if scikit-learn were not
  installed.
steps:
  - >-
    Train and convert with the newest scikit-learn that the warning at `import coremltools` allows: 1.5.1 for
    coremltools 9.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/_deps/__init__.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/sklearn/_converter_internal.py
examples:
  - |
    RuntimeError: scikit-learn not found. scikit-learn conversion API is disabled.
counterexamples:
  - |
    ModuleNotFoundError: No module named 'sklearn'
