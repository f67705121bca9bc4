id: executorch-program-from-other-version
title: the `.pte` file and the runtime come from ExecuTorch versions too far apart
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'Constant buffer \d+ out of program buffer range 0|XNNPACK Delegate Serialization Format version identifier|PTE file relies on the constant_buffer path|Unknown KernelTypes value'}
  # A node type that is newer than the runtime has no name there, so nothing follows the colon.
  - message: 'Unhandled node type:'
    context: {regex: 'XNNCompiler|XnnpackBackend'}
  - message: {regex: '0x:?(10|11|12|23|30)\b|hasValue_|compi?leModel failed'}
    context: {regex: 'Constant buffer \d+ out of program buffer range 0|XNNCompiler.{0,40}Unhandled node type:|XNNPACK Delegate Serialization Format version identifier|PTE file relies on the constant_buffer path|Unknown KernelTypes value'}
outranks: [executorch-xnnpack-graph-rejected]
cause: >-
  A program is promised to run on the release that exported it and the next one. Nothing is promised for a runtime
  older than the exporter.
steps:
  - >-
    Export with the same `executorch` version as the app's runtime library, or update that library to the exporter's
    version.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/COMPATIBILITY.md
  - https://github.com/pytorch/executorch/blob/main/backends/xnnpack/runtime/XNNCompiler.cpp
  - https://github.com/pytorch/executorch/issues/2163
examples:
  - |
    E 00:00:00.004100 executorch:XNNCompiler.cpp:120] Unhandled node type: XNNGelu
  - |
    E 00:00:00.004100 executorch:XNNCompiler.cpp:120] Unhandled node type:
counterexamples:
  - |
    NotImplementedError: Unhandled node type <class 'slice'>. Node content is: slice(None)
  - |
    ValueError: Unhandled node type: Lambda
