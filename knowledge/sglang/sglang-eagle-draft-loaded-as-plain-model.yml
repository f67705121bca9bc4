id: sglang-eagle-draft-loaded-as-plain-model
title: the EAGLE draft model was loaded with the class of an ordinary model
runtime: sglang
certainty: suspected
match:
  - type: KeyError
    message: {regex: '^\W*(layers\.0|midlayer)\.'}
    frames: [{regex: 'load_weights .*sglang/srt/models/(llama|qwen2|qwen3)\.py'}]
    mentions: {regex: '(?i)eagle'}
unless:
  - frames: [{regex: 'models/\w+_eagle3?\.py'}]
outranks: [vllm-checkpoint-weight-unknown]
cause: >-
  SGLang picks the class from `architectures` in the draft's `config.json`. Many published drafts
  name the target's class there, which does not know the draft's weight names.
steps:
  - >-
    In a local copy of the draft, set `architectures` in `config.json` to `LlamaForCausalLMEagle`,
    `Qwen2ForCausalLMEagle` or, for EAGLE-3, `LlamaForCausalLMEagle3`, and point `--speculative-draft-model-path` at it.
sources:
  - https://github.com/sgl-project/sglang/blob/00b08c497f0735678e084ae5e3dd88ca06b46627/python/sglang/srt/models/qwen2_eagle.py
  - https://github.com/sgl-project/sglang/blob/0267727636eebac4a05d4b748c9cbac78e0d6891/python/sglang/srt/models/llama_eagle3.py
  - https://github.com/sgl-project/sglang/issues/3315
  - https://github.com/sgl-project/sglang/issues/9135
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/speculative/eagle_worker.py", line 121, in __init__
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/qwen2.py", line 158, in load_weights
    KeyError: 'layers.0.mlp.gate_up_proj.weight'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/speculative/eagle_worker.py", line 121, in __init__
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/llama.py", line 158, in load_weights
    KeyError: 'model.layers.0.mlp.gate_up_proj.input_scale'
