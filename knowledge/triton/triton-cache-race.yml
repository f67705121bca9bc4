id: triton-cache-race
title: several processes collided in Triton's kernel cache
runtime: triton
certainty: confirmed
match:
  - message: {regex: 'No such file or directory: \S*tmp\.pid_\d+|\.triton/cache/.*Stale file handle|Stale file handle.*\.triton/cache/'}
cause: >-
  Processes that compile the same kernel at once share a cache directory, and one reads a temporary file that another
  has just renamed. Network file systems make it more likely.
steps:
  - do: Move to a release of your framework that uses Triton 3.2 (PyTorch 2.6) or later, which no longer has this bug.
    when: {message: {regex: tmp\.pid_}}
    unless:
      - versions: {triton: '>=3.2'}
      - versions: {pytorch: '>=2.6'}
  - >-
    Put `TRITON_CACHE_DIR` on a local disk, one folder per process. Under one launcher, set it in each worker's start-up
    code, from `os.getpid()`.
sources:
  - https://github.com/vllm-project/vllm/pull/13791
  - https://github.com/vllm-project/vllm/pull/6140
  - https://github.com/triton-lang/triton/pull/4295
  - https://github.com/IBM/vllm/pull/35
  - https://github.com/PrimeIntellect-ai/prime-rl/pull/2305
examples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/.triton/cache/5f1c/fused_moe_kernel.json.tmp.pid_72_945989'
counterexamples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/home/user/app/config.json'
