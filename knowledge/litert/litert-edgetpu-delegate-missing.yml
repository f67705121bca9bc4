id: litert-edgetpu-delegate-missing
title: an Edge TPU model is run without a working Edge TPU delegate
runtime: litert
certainty: confirmed
match:
  - message: {regex: '(unresolved custom op: |find custom op for name '')edgetpu-custom-op'}
cause: >-
  The Edge TPU compiler replaces the graph with one custom op, which only `libedgetpu` can run.
steps:
  - do: >-
      Connect the accelerator, and create the interpreter with
      `experimental_delegates=[load_delegate("libedgetpu.so.1")]`.
    unless: [{mentions: load_delegate}, {facts: {language: [cpp, java]}}]
  - To run on the CPU, use the model from before the Edge TPU compiler.
sources:
  - https://github.com/google-coral/edgetpu/issues/159
  - https://github.com/google-coral/edgetpu/issues/139
examples:
  - |
    RuntimeError: Encountered unresolved custom op: edgetpu-custom-op.Node number 0 (edgetpu-custom-op) failed to prepare.
counterexamples:
  - |
    RuntimeError: Internal: Unsupported data type in custom op handler: 0Node number 1 (EdgeTpuDelegateForCustomOp) failed to prepare.
