id: vllm-engine-dead
title: vLLM's engine had already died when this request failed
runtime: vllm
certainty: symptom
match:
  - message:
      any:
        - EngineCore encountered an issue. See stack trace
        - Background loop has errored already
        - Background loop is stopped
        - Background loop is not running
        - Task finished unexpectedly. This should never happen
        - Engine loop has died
        - Engine loop is not running
unless:
  - context: {regex: '\b(Value|Type|Key|Index|Attribute|Assertion|Import|ModuleNotFound|NotImplemented|OS|FileNotFound|OutOfMemory|Name|Validation|DistBackend|DistStore|CalledProcess|Accelerator)Error\b:'}
  - context: {regex: '(CUDA|HIP|NCCL) error|Triton Error'}
  - message: {regex: 'original error: \w+\('}
cause: >-
  Once the engine has failed, every running and later request gets this same error. It says nothing about the failure
  itself. The server must be restarted.
steps:
  - do: Post the first `ERROR` block of the server's log, with the request that was running then.
    look_further: true
  - do: Check `dmesg` for the out-of-memory killer, which leaves no error in the log.
    unless:
      - facts: {pasted: dmesg}
      - facts: {os: [windows, macos]}
    look_further: true
  - do: Run with `VLLM_LOGGING_LEVEL=DEBUG` and `--enforce-eager`.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/exceptions.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/engine/async_llm_engine.py
  - https://github.com/vllm-project/vllm/issues/5901
examples:
  - |
    vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace (above) for the root cause.
  - |
    vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop has errored already.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/core.py", line 247, in step
    RuntimeError: CUDA error: an illegal memory access was encountered
    vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace (above) for the root cause.
