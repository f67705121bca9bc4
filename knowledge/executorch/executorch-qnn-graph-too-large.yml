id: executorch-qnn-graph-too-large
title: the graph needs more memory than one Hexagon session has
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'graph requires estimated allocation|Failed to find available PD|(?i:fastrpc (memory |m)map).{0,60}(fail|error)'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN'}
    context: {regex: 'graph requires estimated allocation|Failed to find available PD'}
    facts: {runtime: executorch}
cause: The DSP limits the memory of each of its few process domains, whatever the phone has free.
steps:
  - Split an LLM into more parts with a higher `num_sharding`, or export it with a shorter `max_seq_len`.
  - do: 'Reduce the number of QNN partitions when there are dozens: each operator left to the CPU adds one.'
    unless: {context: 'estimated allocation'}
sources:
  - https://github.com/pytorch/executorch/blob/main/examples/qualcomm/oss_scripts/llama/README.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/debugging.md
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: fa_alloc.cc:2462::ERROR:graph requires estimated allocation of 2400000 KB, limit is 2097152 KB
