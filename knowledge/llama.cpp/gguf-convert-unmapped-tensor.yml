id: gguf-convert-unmapped-tensor
title: the conversion script has no name for one of the checkpoint's tensors
runtime: llama.cpp
certainty: symptom
match:
  - message: Can not map tensor
  - message: {regex: '^Unexpected tensor name: '}
cause: >-
  Every tensor must map to a known GGUF name. Unknown ones come from quantised checkpoints, or from
  a model variant with other names or extra parts, such as a task head.
steps:
  - do: >-
      Convert the original 16-bit model: this tensor belongs to a quantised checkpoint.
    when: {message: {regex: qweight|qzeros|g_idx|_scale|\.scales|weight_packed}}
  - do: >-
      Try the latest script: this variant of the model is probably new to it.
    unless: {message: {regex: qweight|qzeros|g_idx|_scale|\.scales|weight_packed}}
  - do: >-
      Add the name to `gguf-py/gguf/tensor_mapping.py`, or skip a tensor that inference does not use in the model's
      `modify_tensors`.
    unless: {message: {regex: qweight|qzeros|g_idx|_scale|\.scales|weight_packed}}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/conversion/base.py
  - https://github.com/ggml-org/llama.cpp/issues/7924
  - https://github.com/ggml-org/llama.cpp/issues/14015
examples:
  - |
    ValueError: Can not map tensor 'model.layers.0.mlp.down_proj.qweight'
counterexamples:
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
