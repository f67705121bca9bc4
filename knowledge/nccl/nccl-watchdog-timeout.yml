id: nccl-watchdog-timeout
title: a rank did not join a collective operation in time
runtime: nccl
certainty: symptom
match:
  - message: Watchdog caught collective operation timeout
  - message: {regex: 'Some NCCL operations have failed or timed out|(Timeout at|Exception \(either an error or timeout\) detected by watchdog at) (NCCL )?work'}
    context: Watchdog caught collective operation timeout
cause: >-
  At least one rank did not take part in a collective in time. It may have crashed, stalled, taken another code path or
  lost its link; the ranks that report are usually those left waiting. A longer timeout helps only if one rank is merely
  slow.
steps:
  - do: Check that each node has its own `--node-rank`, and set `NCCL_SOCKET_IFNAME` to an interface that they share.
    when:
      - facts: {runtime: sglang}
        settings: {--nnodes: '>=2'}
        message: 'SeqNum=1,'
      - facts: {runtime: sglang}
        mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
        message: 'SeqNum=1,'
    unless: {settings: {NCCL_SOCKET_IFNAME: true}}
  - do: >-
      Try `NCCL_P2P_DISABLE=1`: even the first collective hung, so the GPUs may not reach each other.
    when: {message: 'SeqNum=1,'}
    unless:
      - settings: {--nnodes: '>=2'}
      - mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
  - do: Look for an earlier error on any rank, above all one that printed no timeout.
    look_further: true
  - do: >-
      Test a bare `all_reduce` under `torchrun` with `NCCL_DEBUG=INFO`; across nodes, set `NCCL_SOCKET_IFNAME` to an
      interface that they share.
    look_further: true
  - do: Try `--disable-cuda-graph`, and say whether it still hangs.
    when: {facts: {runtime: sglang}}
    unless: {versions: {sglang: '>=1.0'}}
    look_further: true
  - do: Try `--disable-decode-cuda-graph --disable-prefill-cuda-graph`, and say whether it still hangs.
    when: {facts: {runtime: sglang}, versions: {sglang: '>=1.0'}}
    look_further: true
  - do: Run `py-spy dump --pid` on each rank during the hang, to see which one is elsewhere.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/issues/1693
  - https://github.com/sgl-project/sglang/pull/3709
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/hiyouga/LlamaFactory/issues/7396
  - https://github.com/huggingface/open-r1/issues/620
examples:
  - |
    [rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600044 milliseconds before timing out.
counterexamples:
  - |
    terminate called after throwing an instance of 'c10::DistBackendError'
      what():  [PG ID 2 PG GUID 3 Rank 0] Process group watchdog thread terminated with exception: CUDA error: an illegal memory access was encountered
variants:
  - when:
      - message: {regex: 'SeqNum=[2-9], OpType=ALLREDUCE, NumelIn=1,'}
        mentions: Load weight end
    title: some ranks timed out, probably waiting for the rest to load the weights
    cause: >-
      SGLang's ranks meet in a one-element `all_reduce` after loading. An earlier collective
      completed, so the ranks could reach each other; a slow or dead one is more likely than a
      network fault.
    steps:
      - do: Raise `--dist-timeout` (in seconds), so that the slowest rank can finish reading.
        unless: {versions: {sglang: <=0.4.3}}
      - Copy the model from shared storage to each node's own disk.
      - do: Find the ranks that never printed `Load weight end`. For one that died, its log or `dmesg` says why.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/3368
      - https://github.com/sgl-project/sglang/issues/3606
      - https://github.com/sgl-project/sglang/issues/3932
    examples:
      - |
        [2025-03-01 10:02:11 TP0] Load weight end. type=NovaForCausalLM, dtype=torch.bfloat16, avail mem=30.02 GB
        [rank0]:[E ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=2, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600012 milliseconds before timing out.
  - when:
      - message: {regex: 'SeqNum=\d{4,},'}
    title: a rank stopped joining collective operations part-way through the run
    cause: >-
      At least one rank did not take part in a collective in time. It may have crashed, stalled, taken another code path
      or lost its link; the ranks that report are usually those left waiting. A longer timeout helps only if one rank is
      merely slow. Many collectives had completed, so the set-up works.
    steps:
      - do: Look for an earlier error on any rank, above all one that printed no timeout.
        look_further: true
      - do: Run `py-spy dump --pid` on each rank during the next hang, and post the stack that differs.
        look_further: true
    examples:
      - |
        [rank2]:[E ProcessGroupNCCL.cpp:616] [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=48211, OpType=BROADCAST, NumelIn=512, NumelOut=512, Timeout(ms)=600000) ran for 600020 milliseconds before timing out.
