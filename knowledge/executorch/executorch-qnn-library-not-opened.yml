id: executorch-qnn-library-not-opened
title: a Qualcomm QNN library, or one that it needs, is not on the path
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Cannot Open QNN library \S+, with error'}
  - message: {regex: '(?i)qnn|0x:?1\b'}
    context: {regex: 'Cannot Open QNN library \S+, with error'}
cause: >-
  The backend opens the SDK's libraries by name when it starts. On a Linux host they need LLVM's `libc++`, which is
  often not installed.
steps:
  - do: 'Install LLVM''s C++ library: `sudo apt install libc++-dev libc++abi-dev`.'
    when: {context: {regex: 'libc\+\+(abi)?\.so\.1'}}
  - do: >-
      Package the SDK's `lib/aarch64-android/libQnn*.so` with the app, or push them and put their folder on
      `LD_LIBRARY_PATH`.
    when: {context: 'dlopen failed'}
  - do: Run `source $QNN_SDK_ROOT/bin/envsetup.sh` in the same shell before starting Python.
    unless: {context: {regex: 'dlopen failed|libc\+\+(abi)?\.so\.1'}}
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends-qualcomm.md
  - https://github.com/pytorch/executorch/issues/10895
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/debugging.md
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: Cannot Open QNN library libQnnHtp.so, with error: libc++.so.1: cannot open shared object file: No such file or directory
counterexamples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Failed to load skel, error: 4000
