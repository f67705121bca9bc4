id: iree-not-a-vmfb
title: the file given to the runtime is not a complete compiled module
runtime: iree
certainty: confirmed
match:
  - message: FlatBuffer length prefix out of bounds
  - message: FlatBuffer data is not present or less than
cause: >-
  The runtime reads only the `.vmfb` that `iree-compile` writes. MLIR text or an ONNX file looks like a module of
  absurd length, and a failed compilation or a broken copy leaves an empty or short file.
steps:
  - do: Load the `.vmfb` that `iree-compile` writes, not the model's source.
    unless: {message: {regex: '\(0 total\)|\.vmfb'''}}
  - Compile or copy the module again, and check that the compiler ends without an error.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/bytecode/archive.c
examples:
  - |
    runtime/src/iree/vm/bytecode/archive.c:122: INVALID_ARGUMENT; FlatBuffer length prefix out of bounds (prefix is 1668183398 but only 116 available); loading bytecode module at 'model.mlir'
  - |
    runtime/src/iree/vm/bytecode/archive.c:106: INVALID_ARGUMENT; FlatBuffer data is not present or less than 16 bytes (0 total); loading bytecode module at 'model.vmfb'
counterexamples:
  - |
    runtime/src/iree/vm/bytecode/verifier.c:176: INVALID_ARGUMENT; bytecode version mismatch; runtime supports 15.0, module has 16.0
