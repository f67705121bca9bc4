id: sglang-static-pool-too-small
title: the weights leave no room for the KV cache in SGLang's memory share
runtime: sglang
certainty: confirmed
match:
  - message: {regex: 'Not enought? memory\. Please try to increase'}
  - message: {regex: 'try to increase (--)?mem.fraction.static'}
  - message: Loaded weights leave no GPU memory for the KV cache
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  The weights use up the whole share of GPU memory set aside for weights plus KV cache, leaving room for no tokens.
  Where every value gives this error or CUDA out of memory, the model does not fit.
steps:
  - do: >-
      Raise `--mem-fraction-static`, keeping it below 1: it covers weights plus KV cache. The usual advice to lower it
      is for another error.
    unless: {settings: {--mem-fraction-static: '>=0.95'}}
  - Use a smaller or quantised model, or a higher tensor parallel size where there are GPUs to spare.
  - Free the GPU of other processes.
sources:
  - https://github.com/sgl-project/sglang/pull/23181
  - https://github.com/sgl-project/sglang/issues/4330
  - https://github.com/sgl-project/sglang/issues/322
  - https://github.com/sgl-project/sglang/issues/7691
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/mem_cache/kv_cache_configurator.py
  - https://docs.sglang.io/advanced_features/hyperparameter_tuning.html
examples:
  - |
    RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.
  - |
    RuntimeError: Not enought memory. Please try to increase --mem-fraction-static.
  - |
    ValueError: Loaded weights leave no GPU memory for the KV cache under --mem-fraction-static=0.6.
counterexamples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 23.55 GiB of which 412.00 MiB is free.
  - |
    RuntimeError: alloc_req_slots runs out of memory. Please set a smaller number for `--max-running-requests`.
  - |
    OSError: [Errno 12] Cannot allocate memory
