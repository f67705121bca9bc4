id: mlx-macos-too-old
title: this MLX wheel needs a newer macOS
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Symbol not found: _\w+\$NEWLAPACK'}
    context: 'mlx'
  - message: 'Symbol not found'
    context: {regex: 'libmlx\.dylib.{0,20}built for macOS [\d.]+ which is newer than running OS'}
cause: >-
  MLX uses system libraries that older macOS versions lack. Current releases need macOS 14, and have separate wheels
  for later versions, which an app packaged on a newer Mac picks up.
steps:
  - do: Install `mlx` and `mlx-metal` again on this Mac, if it has macOS 14 or later, or bundle the macOS 14 wheels.
    when: {context: {regex: 'built for macOS (1[5-9]|2\d)\.'}}
  - do: Update to macOS 14 or later, and install `mlx` again on that system.
    unless: {context: {regex: 'built for macOS (1[5-9]|2\d)\.'}}
sources:
  - https://github.com/ml-explore/mlx-examples/issues/288
  - https://github.com/ml-explore/mlx/issues/264
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
  - https://github.com/jundot/omlx/issues/125
examples:
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.11/site-packages/mlx/core.cpython-311-darwin.so, 0x0002): Symbol not found: _cblas_sgemm$NEWLAPACK
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.11/site-packages/mlx/core.cpython-311-darwin.so, 0x0002): Symbol not found: __ZNSt3__119__is_posix_terminalEP7__sFILE
      Referenced from: /home/user/venv/lib/python3.11/site-packages/mlx/lib/libmlx.dylib (built for macOS 15.0 which is newer than running OS)
