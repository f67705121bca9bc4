id: mlx-attention-mask-length
title: the attention mask and the KV cache disagree about the number of tokens
runtime: mlx
certainty: symptom
match:
  - message: {regex: 'Shapes \(\d+,\d+\) and \(\d+,\d+,\d+,\d+\) cannot be broadcast'}
    context: {regex: 'attention|fast\.cpp'}
  - message: {regex: 'Shapes \(\d+,1,\d+,\d+\) and \(\d+,\d+,\d+,\d+\) cannot be broadcast'}
    context: {regex: 'attention|fast\.cpp'}
cause: >-
  The mask was built for another length than the cache holds. Reports involve sliding-window models, once the text
  passes the window or a cache is reused or batched.
steps:
  - >-
    Start each request with a fresh cache, one request at a time; the known cases need a reused or batched
    sliding-window cache.
  - Update the package that defines the model, since these faults are fixed model by model.
sources:
  - https://github.com/ml-explore/mlx-swift-lm/issues/27
  - https://github.com/exo-explore/exo/issues/2178
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/models/base.py", line 120, in scaled_dot_product_attention
    ValueError: [broadcast_shapes] Shapes (19,19) and (1,4,19,531) cannot be broadcast.
counterexamples:
  - |
    ValueError: [broadcast_shapes] Shapes (3) and (4) cannot be broadcast.
