id: iree-function-not-exported
title: the module exports no function of that name
runtime: iree
certainty: confirmed
match:
  - message: {regex: "(no function \\S+ exported by module|function with the given name not found); looking up function"}
cause: The importer names the entry point, so it may be `main`, `main_graph`, `forward` or the name of the ONNX graph.
steps:
  - do: Pass one of the functions that `iree-dump-module MODULE.vmfb` lists as exported to `--function=NAME`.
    unless: {mentions: iree-dump-module}
  - do: Pass a name from the exported functions that you listed to `--function=NAME`.
    when: {mentions: iree-dump-module}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/bytecode/module.c
examples:
  - |
    runtime/src/iree/vm/bytecode/module.c:333: NOT_FOUND; no function `forward` exported by module; looking up function 'forward'; creating run context
counterexamples:
  - |
    runtime/src/iree/vm/native_module.c:284: NOT_FOUND; no function `device.queue.flush` exported by module `hal`; resolving module 'module' imports
