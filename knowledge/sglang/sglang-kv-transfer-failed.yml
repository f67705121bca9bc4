id: sglang-kv-transfer-failed
title: the KV cache did not get from the prefill to the decode server
runtime: sglang
certainty: symptom
match:
  - message:
      any:
        - 'KVTransferError(bootstrap_room'
        - Failed to get kvcache from prefill instance
        - Failed to send kv chunk of
        - {regex: 'timed out after [\d.]+s in KVPoll\.'}
cause: >-
  In disaggregated serving, one side gave up on a request because its peer died, was overloaded or
  could not be reached over RDMA.
steps:
  - do: >-
      For failures under load, raise `SGLANG_DISAGGREGATION_BOOTSTRAP_TIMEOUT` and
      `SGLANG_DISAGGREGATION_WAITING_TIMEOUT`.
    when: {message: timed out after}
  - do: Check `--disaggregation-ib-device`, and that the bootstrap port is reachable.
    look_further: true
  - do: Post the logs of both servers for the same `bootstrap_room`.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/blob/v0.4.9/python/sglang/srt/disaggregation/mooncake/conn.py
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/environ.py
examples:
  - |
    Exception: KVTransferError(bootstrap_room=4417): Failed to get kvcache from prefill instance, it might be dead
counterexamples:
  - |
    RuntimeError: Prefill out of memory. Try to lower your batch size.
