id: vllm-bitsandbytes-loader-not-used
title: a bitsandbytes checkpoint was read by the ordinary weight loader
runtime: vllm
certainty: suspected
match:
  - type: KeyError
    message: {regex: '^\W*[\w.]+\.(absmax|nested_absmax|quant_map|nested_quant_map|SCB)\b'}
    frames: [{regex: 'load_weights? .*(vllm|sglang)'}]
outranks: [vllm-checkpoint-weight-unknown]
cause: >-
  bitsandbytes stores its quantisation state in extra tensors such as `absmax` and `SCB`. Only the
  bitsandbytes loader takes these out; the ordinary one passes them to the model as if they were
  weights.
steps:
  - >-
    Start with both `--quantization bitsandbytes` and `--load-format bitsandbytes` (in Python, `quantization` and
    `load_format`).
  - Load the 16-bit model with the bitsandbytes options, which quantises it while loading.
sources:
  - https://github.com/vllm-project/vllm/blob/3c3468a20c36f648f210fa51e140b04003c32cd9/docs/source/features/quantization/bnb.md
  - https://github.com/vllm-project/vllm/issues/11010
  - https://github.com/vllm-project/vllm/issues/11803
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
    KeyError: 'layers.4.mlp.down_proj.weight.absmax'
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
    KeyError: 'layers.9.mlp.down_proj.SCB'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
    KeyError: 'layers.4.mlp.down_proj.qweight'
