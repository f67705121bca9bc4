id: executorch-not-a-program
title: the data is not a `.pte` program that this runtime can read
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Program identifier .{0,20} != expected ''ET\d\d'''}
  - message: {regex: '0x:?23\b|(?i:invalid ?program)|Failed to (parse|load) (model|program)|hasValue_'}
    context: {regex: 'Program identifier .{0,20} != expected ''ET\d\d'''}
cause: >-
  Bytes 4 to 7 of a program hold its format identifier, `ET12`. Something else is there, so the data is
  another kind of file, is damaged, or comes from an incompatible early release.
steps:
  - Check that `xxd -l 8 model.pte` ends in `ET12`; a checkpoint, a `.ptd` or a Git LFS pointer does not.
  - >-
    Check the path or pointer that the app really loads, and that the `buffer` of `to_executorch()` was written in
    binary mode.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/program.cpp
  - https://github.com/pytorch/executorch/issues/2533
examples:
  - |
    E 00:00:00.000820 executorch:program.cpp:170] Program identifier 'ion ' != expected 'ET12'
counterexamples:
  - |
    ValueError: Model provided has model identifier 'ion ', should be 'TFL3'
