id: rocm-compiler-crash
title: ROCm's compiler crashed
runtime: rocm
certainty: symptom
match:
  - message: 'LLVM ERROR: Cannot select'
    context: {regex: 'amdgcn|addrspace'}
  - message: error in backend
    context: {regex: 'amdgcn|AMD clang'}
  - frames: [{regex: '\b(llvm|clang)::'}]
    context: {regex: 'Program arguments: .*amdgcn-amd-amdhsa'}
cause: >-
  The compiler hit an internal error while building GPU code. It should never crash, even on invalid source, so this
  is a compiler bug. One built with `LLVM_ENABLE_ASSERTIONS` can stop where AMD's own build does not.
steps:
  - Try a later ROCm release, or another optimisation level for that one file. Both have avoided such crashes.
  - do: >-
      Attach a small, complete source file with its command line, GPU target and compiler version, or the files from
      `-save-temps`.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/3383
  - https://github.com/ROCm/ROCm/issues/1716
  - https://github.com/ROCm/ROCm/issues/972
  - https://github.com/ROCm/ROCm/issues/1708
  - https://github.com/ROCm/ROCm/issues/2918
examples:
  - |
    LLVM ERROR: Cannot select: 0x55d1c8a4e2b0: i32 = GlobalAddress<ptr addrspace(5) @tmp> 0
    PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace.
    Stack dump:
    0.	Program arguments: /opt/rocm/llvm/bin/llc kernel.bc -O3 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a
counterexamples:
  - |
    LLVM ERROR: Cannot select: intrinsic %llvm.x86.avx512.vpdpbusd.512
variants:
  - when:
      - context: {regex: 'MIOpen(\(\w+\))?:? Error|/miopen-'}
    title: ROCm's compiler crashed on a kernel that MIOpen builds at run time
    cause: >-
      MIOpen compiles kernels for the tensor shapes that it is given. The crash is a compiler bug, not one in your code.
    steps:
      - >-
        Try another batch size, or a later ROCm release: the kernel depends on the tensor shapes. Both helped in one
        report.
      - do: Give the layer and its tensor shapes.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/972
    examples:
      - |
        LLVM ERROR: Cannot select: 0x55d1c8a4e2b0: i32 = GlobalAddress<ptr addrspace(5) @tmp> 0
        MIOpen Error: /src/miopen/src/tmp_dir.cpp:45: Can't execute cd /tmp/miopen-conv.cpp-1a2b
  - when:
      - message: {regex: 'Cannot select: .*(i64,i64 = s(hl|rl|ra)_parts|\bi128\b)|unsupported libcall legalization'}
    title: ROCm's compiler cannot translate an operation for the GPU
    cause: >-
      The compiler has no GPU code for this operation. In the known reports it was on 128-bit integers, which AMD
      supports only in part. Shifts work since ROCm 2.2, and conversion from `float` or `double` since 6.2.
    steps:
      - >-
        Look for 128-bit integers in device code (`__int128`, or `long long` in OpenCL), and write the failing operation
        on two 64-bit halves.
      - do: Post a small kernel that compiles as it is, with its command line.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/3383
      - https://github.com/ROCm/ROCm/issues/490
    examples:
      - |
        fatal error: error in backend: unsupported libcall legalization
        AMD clang version 17.0.0
  - when:
      - type: assertion
    title: an internal check failed in ROCm's compiler
    cause: >-
      LLVM's `assert` checks are compiled in only with `LLVM_ENABLE_ASSERTIONS`. A failed one is a compiler bug, even
      where a build without them gets through.
    steps:
      - >-
        Try AMD's packaged compiler, or rebuild LLVM with `-DLLVM_ENABLE_ASSERTIONS=OFF`. The bug remains, so test the
        result.
      - do: >-
          Add `-save-temps` to the failing command and attach the files, which reproduce it without your project's
          headers.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/1708
    examples:
      - |
        clang-17: /src/llvm/lib/CodeGen/LiveInterval.cpp:120: void llvm::LiveRange::verify() const: Assertion `I->valno != nullptr' failed.
        Stack dump:
        0.	Program arguments: /opt/rocm/llvm/bin/clang-17 -cc1 -triple amdgcn-amd-amdhsa kernel.hip
         #0 0x000055d1c8a4e2b0 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (/opt/rocm/llvm/bin/clang-17+0x29b000)
         #1 0x000055d1c8a4f3c0 llvm::LiveRange::verify() const (/opt/rocm/llvm/bin/clang-17+0x19a000)
