id: mlx-backend-package-missing
title: '`mlx` is installed without the backend package that holds its library'
runtime: mlx
certainty: confirmed
match:
  - message: 'libmlx.so: cannot open shared object file'
  - message: 'Library not loaded: @rpath/libmlx.dylib'
    context: {regex: 'core\.cpython-\d+t?-darwin\.so'}
cause: >-
  The `mlx` wheel holds only the Python bindings. `libmlx` comes in `mlx-metal`, `mlx-cpu` or an
  `mlx-cuda` package, and on Linux none of them is installed unless you ask.
steps:
  - do: Run `pip install "mlx[cpu]"`, or `pip install "mlx[cuda12]"` for an NVIDIA GPU.
    unless: {message: 'dylib'}
  - do: Run `pip install --force-reinstall mlx mlx-metal`.
    unless: {message: {regex: 'libmlx\.so'}}
sources:
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
  - https://github.com/ml-explore/mlx/blob/main/setup.py
  - https://github.com/ml-explore/mlx/issues/2402
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/main.py", line 1, in <module>
        import mlx.core as mx
    ImportError: libmlx.so: cannot open shared object file: No such file or directory
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.13/site-packages/mlx/core.cpython-313-darwin.so, 0x0002): Library not loaded: @rpath/libmlx.dylib
counterexamples:
  - |
    ImportError: libmlx5.so.1: cannot open shared object file: No such file or directory
