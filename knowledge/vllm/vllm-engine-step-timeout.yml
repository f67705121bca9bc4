id: vllm-engine-step-timeout
title: one step of vLLM's engine did not finish in time
runtime: vllm
certainty: symptom
match:
  - message: {regex: 'RPC call to \w+ timed out'}
  - message: Engine iteration timed out
  - type: [TimeoutError, CancelledError, AsyncEngineDeadError]
    context: Engine iteration timed out
  - type: TimeoutError
    frames: [{regex: 'run_engine_loop .*vllm'}]
  - type: TimeoutError
    frames: [shm_broadcast.py]
unless:
  - context: {regex: '(CUDA|HIP) error|out of memory'}
outranks: [vllm-engine-dead]
cause: >-
  A worker crashed, hung in a kernel or a collective between GPUs, or was merely slow, as with a very long prompt on the
  CPU. The timeout itself does not say which. On V1, 0.8.5 allows a fixed 40 seconds, which 0.9 raised to five minutes.
steps:
  - do: >-
      Try `--disable-custom-all-reduce`, which leaves the exchange between GPUs to NCCL: a worker may be stuck in it.
    when:
      - settings: {--tensor-parallel-size: '>1'}
      - settings: {-tp: '>1'}
    unless:
      - facts: {backend: cpu}
      - facts: {accelerator: [ascend, tpu, intel]}
  - do: Try `--enforce-eager`, to rule out CUDA graphs.
    unless: {facts: {backend: cpu}}
    look_further: true
  - do: >-
      For a step that is only slow, raise `VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS` (after 0.9.1) or, on the V0 engine,
      `VLLM_ENGINE_ITERATION_TIMEOUT_S`.
    when: {facts: {backend: cpu}}
  - do: Post any earlier error from a worker, and `py-spy dump` of each worker during the stall.
    look_further: true
  - do: >-
      For a step that is only slow, raise `VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS` (after 0.9.1) or, on the V0 engine,
      `VLLM_ENGINE_ITERATION_TIMEOUT_S`.
    unless: {facts: {backend: cpu}}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/multiproc_executor.py
  - https://github.com/vllm-project/vllm/pull/18558
  - https://github.com/vllm-project/vllm/pull/19544
  - https://github.com/vllm-project/vllm/issues/17965
  - https://github.com/vllm-project/vllm/issues/9839
  - https://github.com/vllm-project/vllm/issues/5901
  - https://github.com/vllm-project/vllm/issues/19197
examples:
  - |
    TimeoutError: RPC call to execute_model timed out.
  - |
    ERROR 03-02 10:14:07 async_llm_engine.py:656] Engine iteration timed out. This should never happen!
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/engine/async_llm_engine.py", line 454, in run_engine_loop
    TimeoutError
  - |
    INFO 03-02 10:02:11 core.py:58] config: tensor_parallel_size=2, pipeline_parallel_size=1, disable_custom_all_reduce=False, quantization=None, enforce_eager=True
    TimeoutError: RPC call to execute_model timed out.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/socket.py", line 156, in create_connection
    TimeoutError: timed out
  - |
    TimeoutError: No heartbeat received from MQLLMEngine
