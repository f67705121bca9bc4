id: vllm-checkpoint-weight-shape
title: a weight in the checkpoint has another shape than its layer
runtime: vllm
certainty: symptom
match:
  - type: AssertionError
    frames: [{regex: '(weight_loader\w*|load_\w+_weight) .*(vllm|sglang)'}]
  - message: {any: [exceeds dimension size, must match the size of tensor]}
    frames: [{regex: '(weight_loader\w*|load_\w+_weight|_load_w(2|13)) .*(vllm|sglang)'}]
  - message: {regex: 'Attempted to load weight \(.*\) into parameter'}
  - type: AssertionError
    message: 'param_data.shape == loaded_weight.shape'
cause: >-
  The layers are sized from `config.json`, the quantisation method and the parallel size. The shapes
  differ when the checkpoint is packed by a quantiser that was not detected or cannot be split, or
  when a fine-tune changed a size such as the vocabulary without updating the config.
steps:
  - do: >-
      Check that the start-up log names the method under `quantization=`, and that `quantization_config` excludes every
      part left unquantised, such as an MTP layer.
    when: {title: {regex: '(?i)awq|gptq|fp[48]\b|int[48]\b|quant|w[48]a(8|16)'}}
  - do: >-
      Try a lower tensor parallel size: some checkpoints cannot be split this far.
    when:
      - settings: {--tensor-parallel-size: '>1'}
      - settings: {--tp-size: '>1'}
      - settings: {--tp: '>1'}
  - do: >-
      Compare `vocab_size` in `config.json` with the embedding's rows: a fine-tune may have changed one without the
      other.
    when: {context: vocab_parallel_embedding}
  - do: Print the weight's name and both shapes in `load_weights`, to find the layer at fault.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/issues/7365
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/layers/linear.py
  - https://github.com/vllm-project/vllm/issues/12899
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 349, in weight_loader
    AssertionError
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 404, in forward
    RuntimeError: The size of tensor a (12) must match the size of tensor b (16) at non-singleton dimension 1
variants:
  - when:
      - mentions: [{regex: '(?i)awq'}, {regex: '(?i)\bversion\W{1,6}gemv'}]
        frames: [{regex: 'load_weights? '}]
    title: the checkpoint is packed in AWQ's GEMV layout, and the loader expects GEMM
    cause: >-
      GEMM stores a layer as inputs by packed outputs, and GEMV as outputs by packed inputs. The AWQ layers are built
      for the first. `llm-awq` writes GEMV. Changing `version` in `config.json` does not help, as the tensors themselves
      are packed differently.
    steps:
      - >-
        Use a published AWQ checkpoint whose config says `gemm`, or quantise the original model again with `"version":
        "GEMM"` in AutoAWQ.
    sources:
      - https://github.com/casper-hansen/AutoAWQ/issues/217
      - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/layers/quantization/awq.py
      - https://github.com/casper-hansen/AutoAWQ/issues/168
      - https://github.com/sgl-project/sglang/issues/237
    examples:
      - |
        The config has {"quant_method": "awq", "version": "gemv"}.

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 121, in weight_loader
        AssertionError
  - when:
      - frames: [{regex: 'load_weights? '}]
        mentions:
          any:
            - regex: '(?i)Loading weights with BitsAndBytes|-bnb-4bit'
            - regex: '(?i)(quantization|load.format|quant_method)\W{1,6}bitsandbytes'
    title: a weight does not fit its layer under bitsandbytes quantisation
    cause: >-
      bitsandbytes stores a 4-bit weight flattened. The shapes differ when the loader and the model disagree
      about which layers are quantised or fused.
    steps:
      - >-
        Try a newer release, or an AWQ or GPTQ version of the model: this is probably a gap in its bitsandbytes support.
      - >-
        For a checkpoint that is already 4-bit, pass both `--quantization bitsandbytes` and `--load-format
        bitsandbytes`, which older releases need.
      - >-
        Use the 16-bit weights, with any adapter merged: Unsloth's dynamic quants can fail here.
    sources:
      - https://github.com/vllm-project/vllm/pull/12905
      - https://github.com/vllm-project/vllm/pull/14950
      - https://github.com/unslothai/unsloth/issues/1886
      - https://github.com/unslothai/unsloth/issues/1380
      - https://github.com/vllm-project/vllm/issues/12899
    examples:
      - |
        Started with --quantization bitsandbytes.

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/llama.py", line 121, in load_weights
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 121, in weight_loader
        AssertionError
