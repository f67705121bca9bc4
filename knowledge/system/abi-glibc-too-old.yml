id: abi-glibc-too-old
title: this binary was built for a newer glibc than the system has
runtime: system
certainty: confirmed
match:
  - message: {regex: '(?P<version>GLIBC_2\.[\d.]*\d)\W{0,3} not found'}
cause: >-
  A binary needs at least the glibc of the system that built it, and glibc cannot safely be upgraded apart from the
  distribution.
steps:
  - >-
    Use a distribution or container image that has `{version}`, or build the package from source here. Do not replace
    the system's glibc by hand.
sources:
  - https://github.com/AutoGPTQ/AutoGPTQ/pull/272
  - https://github.com/vllm-project/vllm/issues/41103
examples:
  - |
    ImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /home/user/app/libkernels.so)
counterexamples:
  - |
    ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /home/user/app/libkernels.so)
