id: iree-input-type-mismatch
title: an input's element type differs from the one that was compiled in
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'element type mismatch; expected (?P<expected>\w+) \([0-9A-F]{8}\) but have'}
  - message: {regex: 'element type mismatch; expected [0-9A-F]{8} but have'}
cause: >-
  The module checks each input's type and never converts it. The compiled signature can differ from the source's:
  `f64` is demoted to `f32` by default, and the `--iree-input-demote-*` flags change other types.
steps:
  - do: Compile with `--iree-input-demote-f64-to-f32=false` to keep 64-bit inputs, which are demoted by default.
    when: {message: {regex: 'expected f32 \S+ but have f64'}}
  - Cast the input to `{expected}` before the call, since the runtime converts nothing.
  - do: Look up the compiled signature with `iree-dump-module MODULE.vmfb`, and cast the input to match.
    unless: {message: {regex: 'expected \w+ \('}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/modules/hal/utils/buffer_diagnostics.c
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
examples:
  - |
    runtime/src/iree/modules/hal/utils/buffer_diagnostics.c:191: INVALID_ARGUMENT; input0 element type mismatch; expected f32 (21000020) but have f64 (21000040); while invoking native function hal.buffer_view.assert; while calling import;
counterexamples:
  - |
    model.mlir:4:8: error: 'tensor.insert_slice' op expected element type to be 'f32'
