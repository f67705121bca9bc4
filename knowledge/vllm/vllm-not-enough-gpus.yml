id: vllm-not-enough-gpus
title: the parallel sizes ask for more GPUs than vLLM can see
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'The number of required \w+s exceeds the total number of available'}
  - message: {regex: 'World size \(\d+\) is larger than the number of available GPUs'}
  - message: Cannot provide a placement group
  - message: {regex: 'Current node has no \w+ available'}
  - message: Ray does not allocate any GPUs on the driver node
  - message: {regex: 'please set tensor_parallel_size .*to less than max local gpu count'}
cause: >-
  vLLM needs one GPU for each of tensor parallel size times pipeline parallel size workers. Fewer
  are visible to it, or free in the Ray cluster.
steps:
  - >-
    Keep tensor parallel size times pipeline parallel size within the GPUs that this process sees, or that `ray status`
    shows as free.
  - Stop any earlier engine, which may still hold GPUs.
  - do: >-
      Set `VLLM_HOST_IP` on each node to the address that Ray shows for it, and check in `ray list nodes` that all stay
      alive.
    when:
      - settings: {--nnodes: '>=2'}
      - mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
    unless: {settings: {VLLM_HOST_IP: true}}
sources:
  - https://github.com/vllm-project/vllm/blob/06824165d5558704f019de02f57459270fe97e56/docs/serving/distributed_troubleshooting.md
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/ray_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/parallel.py
  - https://github.com/vllm-project/vllm/issues/4655
examples:
  - |
    ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.
counterexamples:
  - |
    ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).
variants:
  - when:
      - message: {regex: 'number of required|placement group'}
        mentions: [ray status, {regex: '(?i)multi[- ]?(node|machine)|\b(two|three|four|[2-9]) (nodes|machines|servers)\b|ray start\b.*--address'}]
    title: Ray offers vLLM fewer GPUs than the parallel sizes ask for
    steps:
      - do: Set `VLLM_HOST_IP` on each node to the address that Ray shows for it.
        unless: {settings: {VLLM_HOST_IP: true}}
      - See in `ray list nodes` whether a node has died. Its `/tmp/ray/session_latest/logs/raylet.out` may say why.
      - >-
        Stop any earlier engine: `ray status` must show as many free GPUs as tensor parallel size times pipeline
        parallel size.
    sources:
      - https://github.com/vllm-project/vllm/blob/06824165d5558704f019de02f57459270fe97e56/docs/serving/distributed_troubleshooting.md
      - https://github.com/vllm-project/vllm/issues/4655
    examples:
      - |
        On two nodes, `ray status` lists 16 GPUs.

        ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.
