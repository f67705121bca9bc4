id: executorch-conv3d-no-kernel
title: ExecuTorch's portable convolution handles only one or two spatial dimensions
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Expect input tensor to be 3-D or 4-D, but got,? 5'}
  - message: {regex: '0x:?12\b|check_convolution_args'}
    context: {regex: 'Expect input tensor to be 3-D or 4-D, but got,? 5'}
cause: >-
  A 3-D convolution exports without complaint as `aten::convolution`, and the kernel refuses its five-dimensional
  input only when it runs.
steps:
  - Rewrite each `Conv3d` as `Conv2d` calls over slices of the depth axis, summing their results, and export again.
sources:
  - https://github.com/pytorch/executorch/blob/main/kernels/portable/cpu/util/kernel_ops_util.cpp
examples:
  - |
    E 00:00:00.004100 executorch:kernel_ops_util.cpp:120] Check failed (in.dim() == 3 || in.dim() == 4): Expect input tensor to be 3-D or 4-D, but got, 5.
counterexamples:
  - |
    RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [1, 3, 8, 32, 32]
