id: jax-jaxlib-version-mismatch
title: the installed `jax` and `jaxlib` packages do not belong together
runtime: jax
certainty: confirmed
match:
  - message: {regex: 'jaxlib version \S+ is newer than and incompatible with jax version'}
  - message: {regex: 'jaxlib is version \S+ but this version of jax requires version'}
cause: Each `jax` release needs a `jaxlib` that is no newer than itself and no older than its minimum, and checks this at import.
steps:
  - >-
    Install both at the same version in one `pip install` command, together with any plugin packages for your
    accelerator.
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/lib/__init__.py
examples:
  - |
    RuntimeError: jaxlib version 0.4.30 is newer than and incompatible with jax version 0.4.26. Please update your jax and/or jaxlib packages.
  - |
    RuntimeError: jaxlib is version 0.4.13, but this version of jax requires version >= 0.4.27.
counterexamples:
  - |
    ModuleNotFoundError: No module named 'jaxlib'
