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
  - Run on the CPU inside the VM, with `mx.set_default_device(mx.cpu)`, or run on the host.
sources:
  - https://github.com/ml-explore/mlx/issues/31
examples:
  - |
    *** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[AppleParavirtDevice newArgumentEncoderWithLayout:]: unrecognized selector sent to instance 0x140010000'
    mlx 0.4.0
