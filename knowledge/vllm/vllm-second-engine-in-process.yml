id: vllm-second-engine-in-process
title: vLLM's parallel state was already set up in this process
runtime: vllm
certainty: confirmed
match:
  - message: {regex: '(tensor|pipeline) model parallel group is already initialized'}
unless:
  - mentions: {regex: '(?i)megatron|fairscale|apex/transformer'}
cause: >-
  The process groups are global and are created once. An earlier `LLM(...)` in the same process made
  them, even if that call then failed, as often happens when a notebook cell is run again.
steps:
  - Create one engine per process. In a notebook, restart the kernel before running the cell again.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/parallel_state.py
  - https://github.com/vllm-project/vllm/issues/1563
  - https://github.com/vllm-project/vllm/issues/2115
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/parallel_state.py", line 244, in initialize_model_parallel
    AssertionError: tensor model parallel group is already initialized
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/parallel_state.py", line 101, in get_tp_group
    AssertionError: tensor model parallel group is not initialized
