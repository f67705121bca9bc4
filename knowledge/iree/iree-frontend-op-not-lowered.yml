id: iree-frontend-op-not-lowered
title: IREE has no lowering for this form of a StableHLO or TOSA operation
runtime: iree
certainty: suspected
match:
  - message: {regex: 'failed to legalize operation \W(?P<op>(stablehlo|mhlo|chlo|vhlo|tosa)\.\w+)'}
    facts: {runtime: iree}
  - message: {regex: '''(?P<op>(stablehlo|mhlo|chlo|tosa)\.\w+)'' op : illegal op still exists'}
  - message: The following illegal operations still remain
    context: {regex: '\b(?P<op>(stablehlo|mhlo|chlo|tosa|tf|tfl)\.\w+) \(count'}
unless:
  - message: {regex: '(stablehlo|mhlo)\.custom_call'}
cause: >-
  Input conversion matches particular ranks, types and attributes of each operation. One that no pattern covers stays in
  the program, often because of a dynamic shape or a complex, unsigned or quantised type.
steps:
  - do: Export the model with static shapes, which the lowering of `{op}` may need.
    when: {context: {regex: 'tensor<(\d+x)*[?*]'}}
  - Rewrite the part of the model that produces `{op}` with simpler operations on `f32` or `i32`.
sources:
  - https://github.com/iree-org/iree/issues/6934
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Utils/ConversionUtils.cpp
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:7:10: error: failed to legalize operation 'stablehlo.fft' that was explicitly marked illegal
counterexamples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:7:10: error: failed to legalize operation 'stablehlo.custom_call' that was explicitly marked illegal
