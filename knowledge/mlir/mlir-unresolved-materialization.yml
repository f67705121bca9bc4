id: mlir-unresolved-materialization
title: a type conversion reached a value but not the operation that uses it
runtime: mlir
certainty: symptom
match:
  - message: {regex: '(?i)failed to legalize unresolved (source |target )?materialization|failed to materialize conversion for (result|block argument)|failed to legalize operation \W(builtin\.)?unrealized_conversion_cast'}
  - message: {regex: 'materialization callback produced value of incorrect type|callback produced incorrect number of values'}
unless:
  # These compilers take no MLIR flags.
  - context: {regex: '(?i)triton|vpux|ConverterError'}
cause: >-
  Dialect conversion joins converted and unconverted operations with temporary casts. One remained, so the operation
  that uses the value has no conversion pattern for that type.
steps:
  - do: Use signed integers in the model, since the cast that remained is of an unsigned type.
    when: {context: {regex: '\bui(8|16|32|64)\b|xui\d'}}
  - do: Export the model with static shapes, since the value that remained is a computed size.
    when: {message: {regex: '\(?''i64''\)? to \(?''index'''}}
  - do: Post the "see existing live user" note under the error, which names the operation without a pattern.
    unless: [{context: see existing live user}, {message: callback produced}]
    look_further: true
  - do: >-
      Compile with `--mlir-print-ir-before-all --mlir-disable-threading`, and attach the last dump, which reproduces the
      failure with one pass.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/18899
  - https://github.com/iree-org/iree/issues/7620
  - https://github.com/iree-org/iree/issues/18927
  - https://github.com/iree-org/iree/pull/20969
examples:
  - |
    model.mlir:18:10: error: failed to legalize unresolved materialization from ('i64') to 'index' that remained live after conversion
counterexamples:
  - |
    model.mlir:7:10: error: failed to legalize operation 'torch.operator' that was explicitly marked illegal
