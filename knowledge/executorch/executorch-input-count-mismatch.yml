id: executorch-input-count-mismatch
title: the method got another number of inputs than it was exported with
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Invalid number of inputs provided\. Expected \d+|\binput \d+ is none\b|Input \d+ has not been set'}
  - message: {regex: '0x:?(12|2)\b|(?i:invalid ?argument)'}
    context: {regex: 'Invalid number of inputs provided\. Expected \d+|\binput \d+ is none\b|Input \d+ has not been set'}
cause: >-
  Export flattens every example argument, keyword arguments and nested lists included, into one list. The method needs
  a value for each entry, and Python's defaults are gone.
steps:
  - Pass one value for each example input used at export, in order, with lists, dicts and keyword arguments flattened.
  - Print `program.metadata("forward")` in Python, which lists each input's shape and dtype.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
  - https://github.com/pytorch/executorch/blob/main/runtime/__init__.py
examples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Invalid number of inputs provided. Expected 3, but got 1
  - |
    E 00:00:00.004100 executorch:module.cpp:120] input 2 is none
counterexamples:
  - |
    TypeError: forward() missing 1 required positional argument: 'mask'
