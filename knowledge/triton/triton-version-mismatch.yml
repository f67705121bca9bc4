id: triton-version-mismatch
title: the installed Triton is not the version that this code was written for
runtime: triton
certainty: confirmed
match:
  - message: {regex: 'cannot import name .\w+. from .triton\.(compiler|backends|runtime)'}
cause: >-
  PyTorch and other packages use Triton's internal names, which change between releases. Each PyTorch release works
  with one Triton release.
steps:
  - >-
    Uninstall every Triton package (`triton`, `pytorch-triton`, `triton-windows` and the like), and install the version
    that your PyTorch pins.
  - do: Use a release of the importing package that was made for that Triton.
    unless: {context: torch/_inductor}
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/triton-lang/triton/issues/3977
  - https://github.com/deepbeepmeep/Wan2GP/issues/1263
examples:
  - |
    ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler' (/home/user/app/venv/lib/python3.11/site-packages/triton/compiler/compiler.py)
counterexamples:
  - |
    ModuleNotFoundError: No module named 'triton'
