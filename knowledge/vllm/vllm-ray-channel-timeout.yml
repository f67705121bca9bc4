id: vllm-ray-channel-timeout
title: a Ray worker did not return its result in time
runtime: vllm
certainty: symptom
match:
  - message: {any: [RAY_CGRAPH_get_timeout, Timed out waiting for object available to read]}
    context: {regex: '(?i)vllm'}
outranks: [vllm-engine-dead]
cause: >-
  Ray's compiled graph waits a fixed time for each step, and Ray's own default is 10 seconds. A slow
  step exceeds that, and so does a worker that has died or cannot reach the other nodes.
steps:
  - do: >-
      Export `RAY_CGRAPH_get_timeout=300` on every node before starting Ray. The time in the error is the one in force,
      whatever vLLM logged.
    unless: {message: {regex: '\b[1-9]\d{2,} seconds'}}
  - do: Look for an error in the other nodes' worker logs.
    look_further: true
  - do: Run the NCCL check from vLLM's troubleshooting guide across the nodes.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/executor/ray_distributed_executor.py
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md#incorrect-hardwaredriver
  - https://github.com/vllm-project/vllm/issues/16692
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/executor/ray_distributed_executor.py", line 180, in execute_model
    ray.exceptions.RayChannelTimeoutError: System error: If the execution is expected to take a long time, increase RAY_CGRAPH_get_timeout which is currently 10 seconds.
counterexamples:
  - |
    ray.exceptions.GetTimeoutError: Get timed out: some object(s) not ready.
