id: vllm-engine-process-start-failed
title: vLLM's V0 engine died while starting, and this error does not say why
runtime: vllm
certainty: symptom
match:
  - message: Engine process failed to start
  - type: ZMQError
    message: Operation not supported
    context: Engine process failed to start
unless:
  - context: {regex: '\b(Value|Type|Key|Index|Attribute|Assertion|Import|ModuleNotFound|NotImplemented|OS|FileNotFound|OutOfMemory|Name|Validation|DistBackend|DistStore|CalledProcess|Accelerator)Error\b:'}
  - context: {regex: '(CUDA|HIP|NCCL) error|Triton Error'}
cause: >-
  The API server only reports that the separate engine process exited before it was ready. That process prints its own
  traceback first, unless it was killed or crashed in native code. A `ZMQError`, and the `VLLM_RPC_TIMEOUT` in its
  trace, only follow from that, so a longer timeout does not help.
steps:
  - do: Post the log's first traceback, the one under `Process SpawnProcess-1`.
    unless: {mentions: Process SpawnProcess-1}
    look_further: true
  - do: >-
      Start with `--disable-frontend-multiprocessing` and `PYTHONFAULTHANDLER=1`, so that the failure shows in the
      server itself.
    look_further: true
  - do: Check `dmesg` for the out-of-memory killer.
    unless:
      - facts: {pasted: dmesg}
      - facts: {os: [windows, macos]}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/issues/11232
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/entrypoints/openai/api_server.py
  - https://github.com/vllm-project/vllm/issues/10855
examples:
  - |
    RuntimeError: Engine process failed to start. See stack trace for the root cause.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/zmq/_future.py", line 121, in poll
    zmq.error.ZMQError: Operation not supported
    RuntimeError: Engine process failed to start. See stack trace for the root cause.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/worker/worker.py", line 106, in load_model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 23.55 GiB of which 412.00 MiB is free.
    RuntimeError: Engine process failed to start. See stack trace for the root cause.
