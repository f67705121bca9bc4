id: rocm-hip-invalid-argument
title: HIP rejected an argument of a call or kernel launch
runtime: rocm
certainty: symptom
match:
  - message: {regex: '(?i)(HIP|ROCm) error\W{1,3}(\d+\W{1,3})?invalid argument|Triton Error \[HIP\].{0,30}invalid argument|hipErrorInvalidValue'}
cause: >-
  Reports trace it to library bugs with particular shapes or layouts and, when every program fails, to a kernel driver
  that does not match the ROCm libraries.
steps:
  - do: >-
      Call `.contiguous()` on the convolution's input: libraries have rejected particular layouts.
    when: {context: {regex: '\bconv[123]d\b'}}
  - do: Check that the host's driver (`dkms status`) is new enough for the container's ROCm.
    when: {facts: {host: container}}
    unless: {facts: {os: [windows, wsl, macos]}}
  - do: Check that the driver (`dkms status`) is new enough for the ROCm in your wheel.
    unless:
      - facts: {os: [windows, wsl, macos]}
      - facts: {host: container}
    look_further: true
  - do: >-
      Run with `AMD_LOG_LEVEL=3`: the lines around the first `hipErrorInvalidValue` name the rejected call and its
      arguments.
    unless: {settings: {AMD_LOG_LEVEL: true}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/3999
  - https://github.com/ROCm/ROCm/issues/3246
  - https://github.com/ROCm/ROCm/issues/5694
examples:
  - |
    RuntimeError: HIP error: invalid argument
counterexamples:
  - |
    RuntimeError: CUDA error: invalid argument
variants:
  - when:
      - message: {regex: 'Triton Error \[HIP\]'}
    title: HIP rejected the launch of a Triton kernel
    cause: >-
      Instinct GPUs have 64 threads in a warp, twice as many as NVIDIA's, so launch settings that were tuned for CUDA
      can exceed HIP's limits. Bugs in Triton's AMD backend can give the same error.
    steps:
      - >-
        Check the kernel's launch settings: on Instinct GPUs `num_warps` must be at most 16, and large inputs can make
        the grid too large.
      - Try the framework's newer ROCm image.
      - do: Run with `AMD_LOG_LEVEL=3`, which prints the rejected launch with its grid and block sizes.
        look_further: true
    sources:
      - https://github.com/triton-lang/triton/issues/4128
      - https://github.com/pytorch/pytorch/pull/175698
      - https://github.com/ROCm/triton/issues/552
      - https://github.com/sgl-project/sglang/issues/3400
    examples:
      - |
        RuntimeError: Triton Error [HIP]:  Code: 1, Messsage: invalid argument
