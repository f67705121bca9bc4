id: tensorflow-cpu-lacks-avx
title: this TensorFlow binary needs AVX, which the processor or emulator lacks
runtime: tensorflow
certainty: suspected
match:
  - message: {regex: "TensorFlow library was compiled to use AVX\\w* instructions, but these aren.t available"}
cause: >-
  The x86-64 binary needs AVX, and the processor, virtual machine or emulator (amd64 Docker images on Apple silicon)
  does not offer it.
steps:
  - do: Use a native arm64 image, or an arm64 Python with the arm64 wheel.
    when:
      - facts: {accelerator: apple}
      - facts: {os: macos}
  - do: Build TensorFlow from source on this machine.
    unless: {facts: {accelerator: apple}}
sources:
  - https://github.com/tensorflow/tensorflow/issues/52972
  - https://github.com/tensorflow/tensorflow/issues/6896
  - https://github.com/tensorchord/envd/issues/881
examples:
  - |
    2022-09-12 08:01:44.120331: F tensorflow/core/platform/cpu_feature_guard.cc:38] The TensorFlow library was compiled to use AVX2 instructions, but these aren't available on your machine.
    Aborted (core dumped)
  - |
    The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine.
    qemu: uncaught target signal 6 (Aborted) - core dumped
counterexamples:
  - |
    2021-11-02 08:01:44.120331: F tensorflow/core/lib/monitoring/sampler.cc:42] Check failed: bucket_limits_[i] > bucket_limits_[i - 1] (0 vs. 10)
    qemu: uncaught target signal 6 (Aborted) - core dumped
  - |
    $ python -c "import tensorflow"
    Illegal instruction (core dumped)
