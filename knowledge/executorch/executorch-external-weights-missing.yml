id: executorch-external-weights-missing
title: the program's weights are in a separate `.ptd` file that was not loaded
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'external_data_map is null|no external \.ptd file was provided|Failed to get constant data for key \S+ from named_data_map\. Error code: 32\b'}
  - message: {regex: '0x:?(2|20|24)\b'}
    context: {regex: 'external_data_map is null|no external \.ptd file was provided|Failed to get constant data for key \S+ from named_data_map\. Error code: 32\b'}
cause: >-
  With external constants, export writes the graph to the `.pte` and the weights to a `.ptd`. The runtime does not
  look for the second file by itself.
steps:
  - do: Pass the `.ptd` from the same export as `data_path` to `load_program`, which takes it since 1.5.
    when: {facts: {language: python}}
    unless: {versions: {executorch: "<1.5"}}
  - do: >-
      Load both files with `_load_for_executorch(pte_path, ptd_path)` from
      `executorch.extension.pybindings.portable_lib`.
    when: {facts: {language: python}, versions: {executorch: ">=1.0,<1.5"}}
  - do: Give the `.ptd` from the same export to `Module`, after the model's path.
    unless: {facts: {language: python}}
  - Export without `external_constants=True`, so that the weights stay in the `.pte`.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/module/module.h
  - https://github.com/pytorch/executorch/blob/main/runtime/__init__.py
  - https://github.com/pytorch/executorch/pull/21982
  - https://github.com/pytorch/executorch/blob/main/backends/xnnpack/runtime/XNNCompiler.cpp
examples:
  - |
    [method.cpp:353] external_data_map is null
    RuntimeError: Failed to load method forward, error: 0x:2
  - |
    E 00:00:00.004100 executorch:XNNCompiler.cpp:120] Failed to get constant data for key 3fa9c1 from named_data_map. Error code: 32
counterexamples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Backend XnnpackBackend is not registered.
  - |
    E 00:00:00.004100 executorch:XNNCompiler.cpp:120] Failed to get constant data for key 3fa9c1 from named_data_map. Error code: 33
