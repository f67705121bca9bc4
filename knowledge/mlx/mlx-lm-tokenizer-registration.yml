id: mlx-lm-tokenizer-registration
title: mlx-lm 0.31.3 and earlier cannot be imported with Transformers 5.13.0
runtime: mlx
certainty: confirmed
match:
  - message: '''str'' object has no attribute ''__module__'''
    context: {regex: 'mlx_v?lm|NewlineTokenizer'}
  - message: '''str'' object has no attribute ''__module__'''
    facts: {runtime: mlx}
unless:
  # With the fix installed, it is another package that registers a string.
  - message: __module__
    versions: {mlx-lm: ">=0.32"}
cause: mlx-lm registered a tokenizer under a string. Transformers 5.13.0 needs a class there; 5.13.1 accepts both again.
steps:
  - Run `pip install "transformers!=5.13.0"`; the releases before and after it work.
fixed_in: {mlx-lm: 0.32.0}
sources:
  - https://github.com/ml-explore/mlx-lm/pull/1465
  - https://github.com/ml-explore/mlx-lm/issues/1458
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/tokenizer_utils.py", line 120, in <module>
    AttributeError: 'str' object has no attribute '__module__'
counterexamples:
  - |
    mlx-lm==0.32.0

    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_vlm/models/base.py", line 120, in <module>
    AttributeError: 'str' object has no attribute '__module__'
  - |
    Traceback (most recent call last):
      File "/home/user/app/plugins.py", line 120, in register
    AttributeError: 'str' object has no attribute '__module__'
