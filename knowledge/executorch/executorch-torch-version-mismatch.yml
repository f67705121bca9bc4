id: executorch-torch-version-mismatch
title: the installed PyTorch or torchao is not the version that this ExecuTorch needs
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'cannot import name ''\w+'' from ''torch(ao)?[.'']|No module named ''torch(ao)?\.[\w.]+''|module ''torch(ao)?(\.[\w.]+)?'' has no attribute'}
    frames: [{regex: 'executorch[/\\](exir|backends|extension|devtools|kernels|examples)[/\\]'}]
  - message: {regex: '(_portable_lib|aot_lib|pybindings[/\\]_C)\S*.{0,40}(undefined symbol:|[Ss]ymbol not found).{0,24}_Z\w{0,4}(3c10|2at|5torch3jit)'}
  - message: 'DLL load failed while importing _portable_lib'
  # Its name since 1.5, which PyTorch's own module has too.
  - message: 'DLL load failed while importing _C'
    context: 'from executorch.extension.pybindings._C import'
outranks: [abi-torch-extension-mismatch, executorch-export-api-removed]
cause: >-
  ExecuTorch uses PyTorch's private modules and C++ interface, so each release works with one PyTorch release.
  Installing another package can replace that PyTorch.
steps:
  - do: Run `./install_executorch.sh` again, which installs the PyTorch and torchao pinned for this checkout.
    when: {facts: {install: source}}
  - >-
    Install the `torch` and `torchao` versions that your ExecuTorch release was built for; since 1.1, pip does not
    refuse a newer `torch`.
variants:
  - when:
      - message: DLL load failed
        context: {regex: '>>> from executorch\.extension\.pybindings\.(_portable_lib|_C) import'}
    title: the native module is imported before the libraries that it needs can be found
    workaround: >-
      Import `portable_lib`, not the native module: it loads PyTorch first and, since 1.0.0, adds its own folder to the
      DLL search path.
    sources: [https://github.com/pytorch/executorch/pull/14446]
    examples:
      - |
        >>> from executorch.extension.pybindings._portable_lib import Verification
        ImportError: DLL load failed while importing _portable_lib: The specified module could not be found.
sources:
  - https://github.com/pytorch/executorch/blob/main/torch_pin.py
  - https://github.com/pytorch/executorch/blob/main/install_requirements.py
  - https://github.com/pytorch/executorch/blob/v1.1.0/pyproject.toml
  - https://github.com/pytorch/executorch/issues/7434
  - https://github.com/pytorch/executorch/issues/8129
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/exir/tracer.py", line 120, in <module>
    ImportError: cannot import name 'default_decompositions' from 'torch.export'
  - |
    Traceback (most recent call last):
      File "C:\app\venv\Lib\site-packages\executorch\extension\pybindings\portable_lib.py", line 81, in <module>
        from executorch.extension.pybindings._C import (  # noqa: F401
    ImportError: DLL load failed while importing _C: The specified procedure could not be found.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 120, in <module>
    ImportError: cannot import name 'default_decompositions' from 'torch.export'
