id: executorch-external-weights-missing
title: the program's weights are in a separate `.ptd` file that was not loaded
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'external_data_map is null|no external \.ptd file was provided|Failed to get constant data for key \S+ from named_data_map'}
  - message: {regex: '0x:?(2|20|24)\b'}
    context: {regex: 'external_data_map is null|no external \.ptd file was provided|Failed to get constant data for key \S+ from named_data_map'}
cause: >-
  With external constants, export writes the graph to the `.pte` and the weights to a `.ptd`. The runtime does not
  look for the second file by itself.
steps:
  - do: Pass the `.ptd` from the same export as `data_path` to `load_program`.
    when: {facts: {language: python}}
  - do: Give the `.ptd` from the same export to `Module`, after the model's path.
    unless: {facts: {language: python}}
  - Export without `external_constants=True`, so that the weights stay in the `.pte`.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/module/module.h
  - https://github.com/pytorch/executorch/blob/main/runtime/__init__.py
examples:
  - |
    [method.cpp:353] external_data_map is null
    RuntimeError: Failed to load method forward, error: 0x:2
counterexamples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Backend XnnpackBackend is not registered.
