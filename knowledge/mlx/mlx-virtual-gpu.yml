id: mlx-virtual-gpu
title: MLX uses a Metal feature that a virtual machine's GPU lacks
runtime: mlx
certainty: suspected
match:
  - frames: ['AppleParavirt', {regex: 'mlx::core|libmlx'}]
  - message: {regex: 'AppleParavirt\w+ .{1,80}unrecognized selector'}
    mentions: {regex: '(?i)\b(lib)?mlx\b'}
cause: A macOS guest gets a paravirtual GPU, which implements only part of Metal.
steps:
  - do: Update to MLX 0.3.0 or later, which no longer uses argument encoders.
    when: {message: newArgumentEncoder}
    unless: {versions: {mlx: ">=0.3.0"}}
  - Run on the CPU inside the VM, with `mx.set_default_device(mx.cpu)`, or run on the host.
sources:
  - https://github.com/ml-explore/mlx/issues/31
  - https://github.com/ml-explore/mlx/pull/683
examples:
  - |
    *** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[AppleParavirtDevice newArgumentEncoderWithLayout:]: unrecognized selector sent to instance 0x140010000'
    mlx 0.2.0
