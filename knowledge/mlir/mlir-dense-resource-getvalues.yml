id: mlir-dense-resource-getvalues
title: a constant folder tries to iterate over a `dense_resource` constant
runtime: mlir
certainty: confirmed
match:
  - message: {regex: 'does not provide iteration facilities for type .{1,80} see attribute: dense_resource<'}
  - message: {any: [ElementsAttr::getValues, UNREACHABLE executed]}
    context: {regex: 'does not provide iteration facilities for type .{1,80} see attribute: dense_resource<'}
cause: >-
  The constant is stored as a `dense_resource` blob, whose elements cannot be iterated as attributes. It is a family
  of bugs, repaired one folder at a time (`flow.tensor.slice`, `tensor.extract`, `tosa.slice` and others).
steps:
  - >-
    Move to a current compiler, whose folders skip resources. IREE 3.1.0 fixed `flow.tensor.slice`, and 3.9.0
    StableHLO's reshape.
  - Write that constant inline, as `dense<...>`.
  - do: Post the backtrace, which names the folder at fault.
    unless: {facts: {pasted: backtrace}}
    look_further: true
sources:
  - https://github.com/iree-org/iree/issues/17566
  - https://github.com/iree-org/iree/pull/19182
  - https://github.com/llvm/llvm-project/issues/114728
  - https://github.com/llvm/llvm-project/pull/115001
  - https://github.com/llvm/llvm-project/pull/187339
  - https://github.com/iree-org/iree/issues/22230
  - https://github.com/iree-org/iree/pull/22365
examples:
  - |
    ElementsAttr does not provide iteration facilities for type `mlir::Attribute`, see attribute: dense_resource<fc_bias> : tensor<16xf32>
    invalid `T` for ElementsAttr::getValues
    UNREACHABLE executed at llvm-project/mlir/include/mlir/IR/BuiltinAttributeInterfaces.h:307!
  - |
    ElementsAttr does not provide iteration facilities for type 'mlir::Attribute', see attribute: dense_resource<__elided__> : tensor<3x2xi64>
    invalid 'T' for ElementsAttr::getValues
counterexamples:
  - |
    ElementsAttr does not provide iteration facilities for type `int`, see attribute: dense<7> : tensor<ui32>
    invalid `T` for ElementsAttr::getValues
    UNREACHABLE executed at llvm-project/mlir/include/mlir/IR/BuiltinAttributeInterfaces.h:313!
