id: vllm-engine-core-init-failed
title: vLLM's engine died while starting, and this error does not say why
runtime: vllm
certainty: symptom
match:
  - message: Engine core initialization failed
  - message: WorkerProc initialization failed due to an exception in a background process
  - message: See root cause above
    frames: [wait_for_engine_startup]
unless:
  - context: {regex: '\b(Value|Type|Key|Index|Attribute|Assertion|Import|ModuleNotFound|NotImplemented|OS|FileNotFound|OutOfMemory|Name|Validation|DistBackend|DistStore|CalledProcess|Accelerator)Error\b:'}
  - context: {regex: '(CUDA|HIP|NCCL) error|Triton Error'}
cause: >-
  This process is only saying that another one died while starting. That one prints its own
  traceback first, unless it was killed or crashed in native code.
steps:
  - do: >-
      Post the earlier exception from `EngineCore` or `Worker` in the log: that is the real error.
    look_further: true
  - do: Check `dmesg` for the out-of-memory killer or a segfault, which leave no traceback.
    unless:
      - facts: {pasted: dmesg}
      - facts: {os: [windows, macos]}
    look_further: true
  - do: >-
      Run with `VLLM_LOGGING_LEVEL=DEBUG`. `VLLM_TRACE_FUNCTION=1` records the last function reached, but is very slow.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/issues/31940
  - https://github.com/vllm-project/vllm/issues/23176
  - https://github.com/gpustack/gpustack/issues/2723
  - https://github.com/ROCm/ROCm/issues/6055
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md#enable-more-logging
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/utils.py", line 405, in wait_for_engine_startup
    RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/core/kv_cache_utils.py", line 375, in check_enough_kv_cache_memory
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/utils.py", line 405, in wait_for_engine_startup
    RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/core.py", line 189, in run_engine_core
    TypeError: 'NoneType' object is not callable
    RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}
