id: iree-vmfb-runtime-version-skew
title: the module and the runtime come from different IREE versions
runtime: iree
certainty: confirmed
match:
  - message: bytecode version mismatch; runtime supports
  - message: {regex: "required module '\\w+' version mismatch; have \\d+ but require"}
  - message: {regex: 'import function (hal|hal_inline|hal_loader|io_parameters|vmvx)\.\S+ signature mismatch between'}
cause: The bytecode or the HAL interface changed between the compiler that wrote the `.vmfb` and this runtime.
steps:
  - Take the compiler and the runtime from the same release or commit, and compile the module again.
sources:
  - https://github.com/iree-org/iree/pull/9133
  - https://github.com/iree-org/iree/pull/10014
  - https://github.com/iree-org/iree/issues/14695
  - https://github.com/iree-org/iree/issues/21544
examples:
  - |
    ValueError: Error creating vm module from aligned memory: runtime/src/iree/vm/bytecode/verifier.c:176: INVALID_ARGUMENT; bytecode version mismatch; runtime supports 15.0, module has 16.0
  - |
    runtime/src/iree/vm/context.c:138: NOT_FOUND; required module 'hal' version mismatch; have 2 but require 5; resolving module 'module' imports; creating VM context
  - |
    runtime/src/iree/vm/context.c:227: INTERNAL; import function hal.allocator.allocate signature mismatch between module and source hal; expected 0riiI_r but got 0rIiiI_r; resolving module 'module' imports
counterexamples:
  - |
    model.mlir:0:0: error: bytecode version 1 is newer than the current version 0
  - |
    runtime/src/iree/vm/context.c:227: INTERNAL; import function custom.string.print signature mismatch between module and source custom; expected 0r_v but got 0ri_v
