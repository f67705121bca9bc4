id: mlx-library-version-mismatch
title: MLX's Python module loaded a `libmlx` of another version
runtime: mlx
certainty: suspected
match:
  - message: {regex: '(?i:symbol not found|undefined symbol).{0,24}_ZNK?3mlx4core'}
cause: >-
  The bindings, and any compiled extension, work only with the `libmlx` that they were built against. A copy from
  Homebrew or conda on the library path can be loaded first.
steps:
  - do: Unset `DYLD_LIBRARY_PATH`, or uninstall Homebrew's `mlx`, whose library is loaded in place of the wheel's.
    when: {context: {regex: 'homebrew/(Cellar|lib|opt)/(mlx|libmlx)'}}
  - Install `mlx` in a fresh environment from one source only, pip or conda, and rebuild any extension against it.
sources:
  - https://github.com/Acelogic/LTX-2-MLX/issues/16
  - https://github.com/ml-explore/mlx-examples/issues/410
examples:
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.13/site-packages/mlx/core.cpython-313-darwin.so, 0x0002): Symbol not found: __ZN3mlx4core8allcloseERKNS0_5arrayES3_
counterexamples:
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.13/site-packages/app/_C.so, 0x0002): Symbol not found: __ZN3c104cuda9SetDeviceEi
