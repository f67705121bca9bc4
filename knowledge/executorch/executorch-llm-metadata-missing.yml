id: executorch-llm-metadata-missing
title: the program lacks the metadata methods that the LLM runner reads
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Required metadata method \w+ not found in model'}
  - message: {regex: 'Failed to get metadata from model|0x:?12\b'}
    context: {regex: 'Required metadata method \w+ not found in model'}
cause: >-
  The runner asks the program for its limits through constant methods. `export_llm` adds them; a plain `to_edge` does
  not.
steps:
  - >-
    Export with `constant_methods={"get_max_seq_len": N}` in `to_edge_transform_and_lower`, or through `export_llm`,
    which adds it.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/llm/runner/llm_runner_helper.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/llm/runner/constants.h
examples:
  - |
    E 00:00:00.004100 executorch:llm_runner_helper.cpp:120] Required metadata method get_max_seq_len not found in model
