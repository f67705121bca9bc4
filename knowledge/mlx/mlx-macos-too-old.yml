id: mlx-macos-too-old
title: this MLX wheel needs a newer macOS
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Symbol not found: _\w+\$NEWLAPACK'}
    context: 'mlx'
  - message: 'Symbol not found'
    context: {regex: 'libmlx\.dylib.{0,20}built for macOS [\d.]+ which is newer than running OS'}
cause: MLX uses system libraries that older macOS versions lack. Current releases need macOS 14.
steps:
  - Update to macOS 14 or later, and install `mlx` again on that system.
sources:
  - https://github.com/ml-explore/mlx-examples/issues/288
  - https://github.com/ml-explore/mlx/issues/264
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
examples:
  - |
    ImportError: dlopen(/home/user/venv/lib/python3.11/site-packages/mlx/core.cpython-311-darwin.so, 0x0002): Symbol not found: _cblas_sgemm$NEWLAPACK
