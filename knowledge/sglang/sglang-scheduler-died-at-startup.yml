id: sglang-scheduler-died-at-startup
title: an SGLang worker process died while starting
runtime: sglang
certainty: symptom
match:
  - message: {regex: 'Rank \d+ scheduler (died during initialization|is dead)'}
  - type: EOFError
    frames:
      - {regex: '(_launch_subprocesses|launch_engine|launch_server|_wait_for_scheduler_ready) .*sglang'}
  - message:
      any:
        - Initialization failed. Please see the error messages above
        - Launch failed. Please see the error messages above
unless:
  - context: {regex: '\b(Value|Type|Key|Index|Attribute|Assertion|Import|ModuleNotFound|NotImplemented|OS|FileNotFound|OutOfMemory|Name|Validation|DistBackend|DistStore|CalledProcess|Accelerator)Error\b:'}
  - context: {regex: '(CUDA|HIP|NCCL) error|Triton Error'}
cause: >-
  The launcher waits for each scheduler to report that it is ready, and this one exited first. Its own error, if it had
  time to print one, is earlier in the log. Exit code -9 points to the out-of-memory killer, and -11 is a segfault.
steps:
  - do: >-
      Give the job more RAM, or raise the container's memory limit: exit code -9 points to the out-of-memory killer,
      which `dmesg` confirms.
    when: {context: {regex: '(?i)exit code:? -9\b'}}
  - do: >-
      Post the log from the first `hit an exception` or `Fatal Python error` of any rank: that is the real error.
    look_further: true
  - do: Check `dmesg` for a kill or a segfault.
    unless: {facts: {pasted: dmesg}}
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/entrypoints/engine.py
  - https://github.com/sgl-project/sglang/blob/v0.4.9/python/sglang/srt/entrypoints/engine.py
  - https://github.com/sgl-project/sglang/issues/5770
  - https://github.com/sgl-project/sglang/issues/15235
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/entrypoints/engine.py", line 318, in _launch_subprocesses
      File "/usr/lib/python3.12/multiprocessing/connection.py", line 198, in _recv
    EOFError
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/torch/serialization.py", line 429, in _legacy_load
    EOFError: Ran out of input
variants:
  - when:
      - mentions:
          - {regex: 'TP[1-9]\d*\] Init torch distributed'}
          - {regex: 'Init torch distributed begin\.\s+Traceback'}
    title: an SGLang worker died silently while the GPUs were being connected
    cause: >-
      The launcher waits for each scheduler to report that it is ready. `EOFError` says only that one exited first.
    steps:
      - >-
        Run with `NCCL_DEBUG=INFO PYTHONFAULTHANDLER=1`, and post each rank's last lines: the log stops before any
        weights load, so suspect the multi-GPU set-up.
      - do: >-
          Try a small model with `--tp 1` and `--tp 2`, to rule out your model, and check `dmesg` for a segfault or
          kill.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/2294
      - https://github.com/sgl-project/sglang/issues/1925
      - https://github.com/sgl-project/sglang/issues/8974
    examples:
      - |
        [2025-01-10 08:00:01 TP0] Init torch distributed begin.
        [2025-01-10 08:00:01 TP1] Init torch distributed begin.
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/entrypoints/engine.py", line 318, in _launch_subprocesses
          File "/usr/lib/python3.12/multiprocessing/connection.py", line 198, in _recv
        EOFError
