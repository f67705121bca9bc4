id: vllm-checkpoint-weights-missing
title: the checkpoint lacks weights that the model needs
runtime: vllm
certainty: symptom
match:
  - message: Following weights were not initialized from checkpoint
cause: >-
  After loading, vLLM checks that every parameter was filled. Shards are missing, the checkpoint
  names those weights differently, or it was saved without a part such as the output head or the
  vision tower.
steps:
  - >-
    Look the listed names up in `model.safetensors.index.json`: they may be absent, differently prefixed, or in a shard
    that is missing.
  - do: Save the whole merged model again, with `architectures` in `config.json` naming the class that was saved.
    when: {mentions: {regex: '(?i)fine.?tun|\blora\b|\bsft\b|merged'}}
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/default_loader.py
examples:
  - |
    ValueError: Following weights were not initialized from checkpoint: {'lm_head.weight'}
counterexamples:
  - |
    RuntimeError: Cannot find any model weights with `/models/nova`
