id: iree-packop-static-tile-assert
title: lowering a pack op with a static tile size trips a compiler assertion
runtime: iree
certainty: suspected
match:
  # Other compiler bugs print the same assertion, so the calling frame decides.
  - message: Invalid accessor called
    frames: [{regex: '\bPackOp::generateScalarImplementation'}]
  - frames: [{regex: 'llvm::PointerUnion.*::get\b'}, LinalgExt::PackOp::generateScalarImplementation]
cause: >-
  An LLVM update in March 2023 made `reifyResultShapes` return a constant attribute, not an SSA value, for each
  static dimension, while the scalar lowering of pack still read the inner tile size as a value. This is inferred
  from the commit that rewrote that line.
steps:
  - >-
    Build IREE at commit `2eb6450795` or later (first tag: `candidate-20230313.457`).
  - In a fork, pass the reified sizes through `getValueOrCreateConstantIndexOp` in place of `get<Value>()`.
fixed_in: {iree: 3.0.0}
sources:
  - https://github.com/iree-org/iree/pull/12562
examples:
  - |
    iree-compile: llvm/include/llvm/ADT/PointerUnion.h:156: T llvm::PointerUnion<mlir::Attribute, mlir::Value>::get() const [PT = <mlir::Attribute, mlir::Value>, T = mlir::Value]: Assertion `isa<T>(*this) && "Invalid accessor called"' failed.
    (lldb) bt
    * thread #1, name = 'iree-compile', stop reason = signal SIGABRT
      * frame #0: 0x00007ffff7a45472 libc.so.6`abort at abort.c:79:7
        frame #1: 0x00007ffff7a53df2 libc.so.6`__assert_fail at assert.c:101:3
        frame #2: 0x00007ffff1028e6c libIREECompiler.so.0`mlir::Value llvm::PointerUnion<mlir::Attribute, mlir::Value>::get<mlir::Value>(this=0x00007fffffffb058) const at PointerUnion.h:156:5
        frame #3: 0x00007ffff37e912a libIREECompiler.so.0`mlir::iree_compiler::IREE::LinalgExt::PackOp::generateScalarImplementation(this=0x00007fffffffb130) at LinalgExtOps.cpp:1940:44
        frame #4: 0x00007ffff2ee26a6 libIREECompiler.so.0`lowerToLoopsImpl(loopDepth=2) at ConvertToLoops.cpp:40:22
  - |
    iree-opt: llvm/include/llvm/ADT/PointerUnion.h:156: T llvm::PointerUnion<PTs>::get() const [with T = mlir::Value; PTs = {mlir::Attribute, mlir::Value}]: Assertion `isa<T>(*this) && "Invalid accessor called"' failed.
    Stack dump:
    0.	Program arguments: iree-opt --iree-linalg-ext-to-loops pack.mlir
     #0 0x00007f41d2e1a637 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (libIREECompiler.so.0+0x1e1a637)
     #1 0x00007f41cb4287f3 abort (/lib/x86_64-linux-gnu/libc.so.6+0x287f3)
     #2 0x00007f41d55e912a mlir::iree_compiler::IREE::LinalgExt::PackOp::generateScalarImplementation(mlir::OpBuilder&, mlir::Location, mlir::ValueRange) (libIREECompiler.so.0+0x45e912a)
counterexamples:
  - |
    iree-compile: llvm/include/llvm/ADT/PointerUnion.h:156: T llvm::PointerUnion<mlir::Attribute, mlir::Value>::get() const [PT = <mlir::Attribute, mlir::Value>, T = mlir::Value]: Assertion `isa<T>(*this) && "Invalid accessor called"' failed.
    Stack dump:
    0.	Program arguments: iree-compile --iree-hal-target-backends=llvm-cpu gather.torch_onnx.mlir
  - |
    iree-compile: llvm/include/llvm/Support/Casting.h:566: decltype(auto) llvm::cast(const From &) [To = mlir::Value, From = llvm::PointerUnion<mlir::Attribute, mlir::Value>]: Assertion `isa<To>(Val) && "cast<Ty>() argument of incompatible type!"' failed.
