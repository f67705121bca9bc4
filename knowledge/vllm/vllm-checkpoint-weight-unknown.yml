id: vllm-checkpoint-weight-unknown
title: the checkpoint has a weight that the model implementation has no place for
runtime: vllm
certainty: symptom
match:
  - type: KeyError
    message: {regex: '^\W*(?P<weight>\w+\.[\w.]+)'}
    frames: [{regex: 'load_weights? .*(vllm|sglang)'}]
  - type: KeyError
    message: {regex: '^\W*(?P<weight>([\w.]+\.)?(layers|h|blocks)\.\d+\.[\w.]+)'}
    context: {any: [{regex: '(?i)vllm|sglang'}, load_weights, params_dict]}
  - type: KeyError
    message: {regex: '^\W*(?P<weight>[\w.]+\.(qkv_proj|gate_up_proj|w13_\w+|w2_\w+)\b[\w.]*)'}
  - message: {regex: 'There is no module or parameter named ''(?P<weight>[\w.]+)'''}
unless:
  - context: {regex: 'ShardedStateLoader|load_format=.sharded_state|state_dict\[key\]\.data'}
cause: >-
  Each name in the checkpoint is looked up among the parameters of the model built from
  `config.json`. A name is unknown when the checkpoint has a part that the implementation neither
  builds nor skips, or was quantised or saved in another layout.
steps:
  - do: >-
      Merge any adapter, and compare the checkpoint's weight names with the original model's: `{weight}` is not among
      those that the loader knows.
    when: {mentions: {regex: '(?i)fine.?tun|\blora\b|\bsft\b'}}
  - do: >-
      Say whether another release loads it: the loader may lack this variant of the model, or fail to skip an unused
      tensor.
    look_further: true
  - do: Post the `quantization_config` of a quantised checkpoint.
    unless: {mentions: quant_method}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/issues/16450
  - https://github.com/vllm-project/vllm/pull/16453
  - https://github.com/vllm-project/vllm/issues/962
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/utils.py
  - https://github.com/vllm-project/vllm/issues/9376
  - https://github.com/vllm-project/vllm/issues/11010
  - https://github.com/vllm-project/vllm/issues/1682
  - https://github.com/sgl-project/sglang/issues/5095
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
    KeyError: 'layers.3.mlp.down_proj.bias'
  - |
    KeyError: 'model.layers.12.mlp.experts.w2_weight'
  - |
    ValueError: There is no module or parameter named 'base_model' in Qwen2ForCausalLM
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/config.py", line 325, in _get_and_verify_max_len
    KeyError: 'factor'
  - |
    Traceback (most recent call last):
      File "/home/user/app/merge.py", line 327, in main
    KeyError: 'model.layers.0.mlp.up_proj.weight'
variants:
  - when:
      - message: {regex: '^\W*[\w.]+\.act\.scales\b'}
    title: this model's implementation has no place for AWQ's activation scales
    cause: >-
      For some architectures AWQ stores a scale for the output of the MLP's activation. The model was built with a plain
      activation, which has no parameters. AutoAWQ writes it on purpose, so the gap is in the model's implementation.
    steps:
      - Use the unquantised model, or another quantisation method. Quantising again with AWQ does not help.
    sources:
      - https://github.com/vllm-project/vllm/issues/1682
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/gpt_bigcode.py", line 121, in load_weights
        KeyError: 'transformer.h.4.mlp.act.scales'
  - when:
      - message: {regex: '^\W*[\w.]+\.(mlp|block_sparse_moe)\.gate\.(qweight|qzeros|g_idx|scales)\b'}
    title: the checkpoint quantises the experts' router, which this loader expects unquantised
    cause: >-
      `gate` is the small layer that picks the experts. Quantisers usually skip it, so the model builds it
      with plain weights and has no place for its GPTQ or AWQ tensors.
    steps:
      - >-
        Use a checkpoint that leaves the `gate` layers unquantised, such as the publisher's own, or quantise again with
        them excluded.
      - do: >-
          Name any release that loads this checkpoint: the handling of quantised routers has changed between releases.
        look_further: true
    sources:
      - https://github.com/vllm-project/vllm/pull/22017
      - https://github.com/vllm-project/vllm/issues/25029
      - https://github.com/vllm-project/vllm/issues/4247
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/mixtral.py", line 121, in load_weights
        KeyError: 'model.layers.7.block_sparse_moe.gate.qzeros'
  - when:
      - type: KeyError
        message: {regex: '^\W*[\w.]+[._](qweight|qzeros|g_idx|scales|(input|weight|k|v|kv)_scale\w*|weight_packed)\b'}
        frames: [{regex: 'load_weights? .*(vllm|sglang)'}]
      - type: KeyError
        message: {regex: '^\W*([\w.]+\.)?(layers|h|blocks)\.\d+\.[\w.]+[._](qweight|qzeros|g_idx|scales|(input|weight|k|v|kv)_scale\w*|weight_packed)\b'}
        context: {regex: '(?i)vllm|sglang'}
    title: the checkpoint has a quantiser's tensor that this layer does not take
    cause: >-
      Layers get their quantisation parameters from the method that was detected. Either none was
      detected, or the checkpoint quantises a part for which this model's loader expects plain weights.
    steps:
      - do: >-
          Pass `--quantization modelopt`: the method of an NVIDIA checkpoint with `hf_quant_config.json` can go
          undetected.
        when: {mentions: {regex: '(?i)\bnvidia/\S+FP[48]|hf_quant_config'}}
        unless: {settings: {--quantization: true}}
      - do: >-
          Pass `--quantization awq --dtype half`: the log shows that the method was not detected.
        when: {mentions: [{regex: \bquantization=None}, {regex: '(?i)awq'}]}
      - do: >-
          Name the checkpoint's method with `--quantization`: the log shows that none was detected.
        when: {mentions: {regex: \bquantization=None}}
        unless: {mentions: {regex: '(?i)awq|\bnvidia/\S+FP[48]'}}
      - do: Use a checkpoint that leaves this layer unquantised, as the loader probably expects.
        unless: {mentions: {regex: \bquantization=None}}
      - do: Post the checkpoint's `quantization_config`, and what the start-up log says under `quantization=`.
        unless: {mentions: quant_method}
        look_further: true
    sources:
      - https://github.com/vllm-project/vllm/blob/0024350b5da3ad174435e62a15273c0d3caba57b/docs/features/quantization/modelopt.md
      - https://github.com/sgl-project/sglang/issues/5095
      - https://github.com/vllm-project/vllm/issues/11122
      - https://github.com/vllm-project/vllm/issues/4247
      - https://github.com/vllm-project/vllm/issues/1682
      - https://github.com/vllm-project/vllm/issues/15784
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
        KeyError: 'layers.3.mlp.down_proj.weight_scale'
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
        KeyError: 'model.layers.7.self_attn.o_proj.qzeros'
  - when:
      - message: {regex: '^\W*[\w.]+_proj\.(rows|cols|vals)\b'}
        mentions: {regex: '(?i)SqueezeLLM'}
    title: the checkpoint has SqueezeLLM's sparse part, which vLLM does not load
    cause: >-
      vLLM's SqueezeLLM layers hold only `qweight` and `lookup_table`. A dense-and-sparse checkpoint also
      stores its outliers as a sparse matrix.
    steps:
      - >-
        Use another method, such as AWQ or GPTQ: vLLM has since dropped SqueezeLLM.
      - On an old release, pack the model dense-only, by running `pack.py` without `--include_sparse`.
    sources:
      - https://github.com/vllm-project/vllm/blob/018b5a5ef7d593177b2034025fc22d7a881734fa/vllm/model_executor/layers/quantization/squeezellm.py
      - https://github.com/vllm-project/vllm/issues/4741
      - https://github.com/vllm-project/vllm/issues/3226
    examples:
      - |
        A SqueezeLLM checkpoint:

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
        KeyError: 'model.layers.2.mlp.down_proj.cols'
  - when:
      - message: {regex: '^\W*(model\.)?layers\.61\.'}
        mentions: {regex: '(?i)DeepSeek-?(R1|V3)\b'}
        frames: [deepseek_v2.py]
    title: the loader did not skip DeepSeek's multi-token prediction layer
    cause: >-
      The main model has layers 0 to 60. The checkpoint holds one more, which only speculative decoding uses.
    steps:
      - Check that `config.json` still has `num_nextn_predict_layers`, by which the loader skips layer 61.
      - >-
        Use a tagged release: a development build of vLLM once had this bug.
    sources:
      - https://github.com/vllm-project/vllm/pull/16453
      - https://github.com/vllm-project/vllm/issues/16450
    examples:
      - |
        Serving DeepSeek-V3:

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/deepseek_v2.py", line 121, in load_weights
        KeyError: 'layers.61.mlp.experts.w13_weight'
  - when:
      - message: {regex: '^\W*(\w+\.)*(visual|vision_tower|vision_model)\.'}
    title: the checkpoint has a vision weight that the model implementation does not know
    steps:
      - do: >-
          Compare the weight names and `architectures` with the original model's: saving a fine-tune can change them.
        when: {mentions: {regex: '(?i)fine.?tun|\blora\b|\bsft\b'}}
      - >-
        Use a release that lists this exact model as supported: this one probably lacks its vision variant.
    sources:
      - https://github.com/vllm-project/vllm/issues/962
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen.py", line 121, in load_weights
        KeyError: 'transformer.visual.conv1.weight'
  - when:
      - message: {regex: '^\W*(layers\.\d+\.(attention\.w[qkvo]|feed_forward\.w[123]|attention_norm|ffn_norm)|tok_embeddings)\.weight\b'}
        # Not `mistral_common`, which every `pip list` beside vLLM has.
        mentions:
          any:
            - regex: '(?i)(m(i[sx]|inis|agis)|codes|devs|maths)tral($|[^_-]|[_-][^c])'
            - regex: 'consolidated\S*\.safetensors'
    title: weights in Mistral's own format were read as Hugging Face weights
    cause: >-
      The two formats name the same weights differently. Unless an index narrows them down, the loader reads
      every `.safetensors` file in the folder.
    steps:
      - >-
        Load from a local folder without `consolidated.safetensors`, and keep `model.safetensors.index.json`, by which
        newer releases skip it.
      - >-
        Where the consolidated file is the only one, pass `--load-format mistral --config-format mistral
        --tokenizer-mode mistral`.
    sources:
      - https://github.com/vllm-project/vllm/issues/4989
      - https://github.com/vllm-project/vllm/issues/9376
      - https://github.com/vllm-project/vllm/pull/14950
      - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/model_loader/weight_utils.py
    examples:
      - |
        Serving a Mistral model from a local folder:

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
        KeyError: 'layers.3.feed_forward.w1.weight'
  - when:
      - message: {regex: '^\W*[\w.]+\.(causal_mask|masked_bias|inv_freq|cos_cached|sin_cached|position_ids)\b'}
    title: the checkpoint holds a saved buffer that the loader does not skip
    cause: >-
      Some checkpoints store constant buffers beside the weights. They are not parameters, so looking them up fails. The
      server computes its own masks and position tables.
    steps:
      - >-
        Make the model's `load_weights` skip this name before it looks in `params_dict`, as `gpt_j.py` does for
        `attn.masked_bias`.
      - Save the checkpoint again without these tensors.
    sources:
      - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/models/gpt_j.py
      - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/models/llama.py
      - https://github.com/vllm-project/vllm/issues/1981
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
        KeyError: 'model.layers.0.self_attn.rotary_emb.inv_freq'
