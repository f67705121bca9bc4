id: mlx-lm-sampling-arguments
title: mlx-lm's Python API takes a sampler, not sampling arguments
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '(generate_step|speculative_generate_step)\(\) got an unexpected keyword argument ''(temp|temperature|top_p|top_k|min_p|repetition_penalty|repetition_context_size|logit_bias)'''}
  - message: {regex: 'generate_step\(\) takes (2|from 2 to 3) positional arguments but \d were given'}
cause: The command line still has `--temp` and the like, but `generate` and `stream_generate` dropped them.
steps:
  - do: Pass `sampler=make_sampler(temp=0.7, top_p=0.9)`, from `mlx_lm.sample_utils`, in place of those arguments.
    unless: {message: {regex: 'repetition|logit_bias'}}
  - do: >-
      Pass `logits_processors=make_logits_processors(repetition_penalty=1.1)`, from `mlx_lm.sample_utils`, for
      penalties and logit bias.
    when: {message: {regex: 'repetition|logit_bias'}}
sources:
  - https://github.com/ml-explore/mlx-lm/issues/36
  - https://github.com/ml-explore/mlx-lm/issues/541
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/sample_utils.py
examples:
  - |
    TypeError: generate_step() got an unexpected keyword argument 'temp'
  - |
    TypeError: generate_step() takes from 2 to 3 positional arguments but 4 were given
counterexamples:
  - |
    TypeError: create() got an unexpected keyword argument 'temp'
