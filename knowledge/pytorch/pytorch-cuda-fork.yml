id: pytorch-cuda-fork
title: a forked process tries to use CUDA after its parent did
runtime: pytorch
certainty: confirmed
match:
  - message: Cannot re-initialize CUDA in forked subprocess
cause: >-
  The parent process had already used CUDA when it forked, and a forked child cannot use that CUDA state.
steps:
  - do: Set `VLLM_WORKER_MULTIPROC_METHOD=spawn`, and in a script put the code under `if __name__ == "__main__":`.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: >-
      Keep all CUDA calls out of the parent until its workers have started. Even `torch.cuda.is_available()` can count.
    unless: {mentions: vllm serve}
  - do: >-
      Compare with a clean environment: another installed package, or the image, may touch CUDA before the engine
      starts.
    look_further: true
  - do: Start child processes with `multiprocessing.set_start_method("spawn")`.
    unless: {facts: {runtime: vllm}}
sources:
  - https://github.com/pytorch/pytorch/issues/17357
  - https://github.com/vllm-project/vllm/issues/7151
  - https://github.com/vllm-project/vllm/issues/7246
  - https://github.com/LeonGuertler/SuperTinyLanguageModels/pull/47
  - https://github.com/lm-sys/FastChat/issues/3507
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/torch/cuda/__init__.py", line 300, in _lazy_init
        raise RuntimeError(
    RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
  - |
    (VllmWorkerProcess pid=311) ERROR 08-05 10:00:01 multiproc_worker_utils.py:226] Exception in worker VllmWorkerProcess while processing method init_device: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method, Traceback (most recent call last):
counterexamples:
  - |
    RuntimeError: cuda runtime error (3) : initialization error at /pytorch/aten/src/THC/THCGeneral.cpp:50
