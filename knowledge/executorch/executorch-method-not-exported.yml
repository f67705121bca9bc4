id: executorch-method-not-exported
title: the program was exported without the method that the app calls
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No method named ''\w+'' in program'}
  - message: {regex: '0x:?12\b|(?i:invalid ?argument)'}
    context: {regex: 'No method named ''\w+'' in program'}
cause: >-
  A program has only the entry points that were handed to `to_edge`. A single exported program is always named
  `forward`, whatever the Python method was called.
steps:
  - >-
    Call one of the names in `Runtime.get().load_program(path).method_names`; a model exported by itself has only
    `forward`.
  - 'Export several entry points by passing a dict, such as `{"encode": program}`, to `to_edge_transform_and_lower`.'
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/program.cpp
  - https://github.com/pytorch/executorch/blob/main/exir/program/_program.py
examples:
  - |
    E 00:00:00.004100 executorch:program.cpp:120] No method named 'encode' in program
counterexamples:
  - |
    error[E0599]: no method named `encode` found for struct `Program`
