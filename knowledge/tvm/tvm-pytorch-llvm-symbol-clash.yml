id: tvm-pytorch-llvm-symbol-clash
title: TVM's LLVM and PyTorch's LLVM clash in one process
runtime: tvm
certainty: confirmed
match:
  # Any heap corruption prints this message, so the report has to name both sides.
  - message: {regex: '(free|munmap_chunk)\(\): invalid pointer'}
    mentions: [{regex: '(?i)\btvm\b'}, {regex: '(?i)torch'}]
  - message: {regex: '(free|munmap_chunk)\(\): invalid pointer'}
    frames: [libLLVM]
    mentions: {regex: '(?i)\b(lib)?tvm\b'}
unless:
  - mentions: std::regex
  # The clash comes at exit; these abort in the middle of a run.
  - context: {any: ['Fatal Python error: Aborted', Train cost model]}
  # Inference servers depend on this package, which holds no LLVM.
  - mentions: {regex: '(?i)tvm[ _-]ffi'}
  # These releases load the compiler with RTLD_LOCAL, and hide its private symbols by default.
  - versions: {tvm: ">=0.24.0"}
cause: >-
  Before 0.24.0, TVM exposes its LLVM's symbols to the whole process, and PyTorch brings another LLVM. The two get mixed
  up, and corrupt the heap when the interpreter exits.
steps:
  - Import `torch` before `tvm`.
  - Rebuild TVM with `set(USE_LLVM "llvm-config --link-static")` and `set(HIDE_PRIVATE_SYMBOLS ON)`.
sources:
  - https://github.com/apache/tvm/issues/9362
  - https://github.com/apache/tvm/pull/9866
  - https://github.com/apache/tvm/pull/10342
  - https://github.com/apache/tvm/issues/15669
  - https://github.com/apache/tvm/pull/19444
examples:
  - |
    $ python -c "import tvm; import torch"
    free(): invalid pointer
    Aborted (core dumped)
  - |
    $ python -c "import tvm, converter"
    *** Error in `python': munmap_chunk(): invalid pointer: 0x00007f3a114c23f0 ***
    ======= Backtrace: =========
    /lib/x86_64-linux-gnu/libc.so.6(cfree+0x1a8)[0x7f3a5be536e8]
    /usr/lib/x86_64-linux-gnu/libLLVM-10.so.1(+0x171dc4c)[0x7f3a45869c4c]
counterexamples:
  - |
    $ python -c "import torch; import cv2"
    free(): invalid pointer
    Aborted (core dumped)
  - |
    tvm/tests/python/frontend/pytorch/test_forward.py::test_conv free(): invalid pointer
    Fatal Python error: Aborted
  - |
    [pip3] apache-tvm-ffi==0.1.2
    [pip3] torch==2.9.0
    free(): invalid pointer
    Aborted (core dumped)
  - |
    apache-tvm==0.25.0
    
    $ python -c "import tvm; import torch"
    free(): invalid pointer
    Aborted (core dumped)
