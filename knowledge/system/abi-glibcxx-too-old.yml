id: abi-glibcxx-too-old
title: the loaded libstdc++ is older than the one this binary was built with
runtime: system
certainty: confirmed
match:
  - message: {regex: '(?P<version>(GLIBCXX|CXXABI)_[\d.]*\d)\W{0,3} not found'}
redundant_if:
  # The reporter has installed conda's newer runtime already.
  - mentions: {regex: '\b(conda|mamba) (install|update) [^\n]*libstdcxx'}
cause: >-
  The C++ runtime that got loaded is older than the one the library was compiled against. Often conda's own copy hides a
  newer system one. An official binary that fails on a supported distribution probably needs rebuilding with an older
  toolchain.
steps:
  - do: >-
      Run `conda install -c conda-forge libstdcxx-ng`: conda's own copy may be the one loaded.
    when: {context: {regex: conda|mamba|miniforge}}
    unless: {message: {regex: '^\W*/(usr/)?lib\S*/libstdc|: /(usr/)?lib\S*/libstdc'}}
  - Use a distribution or base image whose `libstdc++.so.6` has `{version}`, or build the package on this machine.
sources:
  - https://github.com/ztxz16/fastllm/issues/102
  - https://github.com/kvcache-ai/ktransformers/issues/439
  - https://github.com/kvcache-ai/ktransformers/issues/524
  - https://github.com/xorbitsai/xllamacpp/pull/51
  - https://github.com/ROCm/TheRock/issues/6245
examples:
  - |
    ImportError: /home/user/miniconda3/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /home/user/app/libkernels.so)
  - |
    ./server: /lib64/libstdc++.so.6: version `CXXABI_1.3.13' not found (required by ./server)
counterexamples:
  - |
    Program received signal SIGABRT, Aborted.
    #0  0x00007ffff7a42428 in raise () from /lib/x86_64-linux-gnu/libc.so.6
    #1  0x00007ffff7cae277 in std::terminate()@GLIBCXX_3.4 () from /lib/x86_64-linux-gnu/libstdc++.so.6
  - |
    ImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /home/user/app/libkernels.so)
variants:
  - when:
      - message: {regex: '(conda|mamba|miniforge)\S*/libstdc\+\+\.so\.6: version'}
    title: conda's libstdc++ is older than the one this binary was built with
    steps:
      - >-
        Run `conda install -c conda-forge libstdcxx-ng` in the environment that the error names. Updating the system's
        copy does not help while conda's is loaded first.
    sources:
      - https://github.com/kvcache-ai/ktransformers/issues/439
    examples:
      - |
        ImportError: /opt/conda/envs/app/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /home/user/app/libkernels.so)
