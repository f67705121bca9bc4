id: abi-python-version-mismatch
title: a compiled module was built for a different Python
runtime: system
certainty: suspected
match:
  - message: {regex: 'undefined symbol: (?P<symbol>_?Py[A-Z_]\w+)'}
cause: >-
  The module calls a function of Python's C interface that this interpreter does not export, because it was compiled
  against another Python version.
steps:
  - >-
    Install the module's build for this Python version, or rebuild it with this interpreter, which does not have
    `{symbol}`.
  - Use the Python version that the module was built for.
sources:
  - https://github.com/ROCm/TheRock/issues/5516
  - https://github.com/ROCm/TheRock/issues/5819
examples:
  - |
    ImportError: /home/user/app/venv/lib/python3.10/site-packages/fastops/_core.abi3.so: undefined symbol: PyType_FromMetaclass
counterexamples:
  - |
    ImportError: /home/user/app/venv/lib/python3.10/site-packages/fastops/_core.abi3.so: undefined symbol: fastops_init
