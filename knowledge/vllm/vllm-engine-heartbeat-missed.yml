id: vllm-engine-heartbeat-missed
title: the server shut down because its engine missed a heartbeat
runtime: vllm
certainty: confirmed
match:
  - message: No heartbeat received from MQLLMEngine
outranks: [vllm-engine-dead]
fixed_in: {vllm: 0.6.4}
cause: >-
  After ten seconds without a heartbeat, the API server assumed that the engine was dead. But it may only be busy:
  guided decoding or a large multimodal input can hold Python's interpreter lock for longer. The fix checks whether
  the process is alive instead.
steps:
  - >-
    Start with `--disable-frontend-multiprocessing`, which needs no heartbeat, or raise `VLLM_RPC_TIMEOUT` (in
    milliseconds, 10000 by default).
  - do: Look for an earlier error, and in `dmesg` for the out-of-memory killer, in case the engine really died.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/pull/9818
  - https://github.com/vllm-project/vllm/issues/9082
examples:
  - |
    TimeoutError: No heartbeat received from MQLLMEngine
counterexamples:
  - |
    TimeoutError: RPC call to execute_model timed out.
