id: vllm-multimodal-placeholder-mismatch
title: the prompt's placeholders do not match the number of image or audio tokens
runtime: vllm
certainty: symptom
match:
  - message: {regex: 'Attempted to assign .* (multimodal|image) tokens to \d+ placeholders'}
cause: >-
  The processor reserves one placeholder token for each embedding that the encoder will produce, and
  the two counts differ. Chunked prefill or prefix caching may have split an image's placeholders,
  the prompt may hold the wrong number of them, or two processors sized the image differently.
steps:
  - do: Turn off chunked prefill and prefix caching, which can split an image's tokens on the V0 engine.
    when:
      - context: {regex: vllm/worker/\w*model_runner}
        mentions: {regex: '(?i)chunked.prefill( is enabled|(.enabled)?=True)|prefix.caching=True|--enable.(chunked.prefill|prefix.caching)(\s|$)'}
  - do: >-
      Upgrade to 0.8.4 or later, and try a higher `--max-num-batched-tokens`: V1 may have split an image's tokens.
    when: {context: vllm/v1/, versions: {vllm: <0.8.4}}
  - do: >-
      Upgrade vLLM: for several models, it has miscounted the tokens of images with certain sizes. Resizing the image
      can avoid that meanwhile.
    unless: {context: vllm/v1/, versions: {vllm: <0.8.4}}
  - do: Check that `--max-model-len` covers the image's tokens, and that the prompt has one placeholder for each image.
    look_further: true
  - do: Try a higher `--max-num-batched-tokens`, so that no image's tokens are split.
    when: {context: vllm/v1/, versions: {vllm: '>=0.8.4'}}
  - do: Post the image's size and the `transformers` version.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/issues/15144
  - https://github.com/vllm-project/vllm/issues/15764
  - https://github.com/vllm-project/vllm/issues/11704
  - https://github.com/vllm-project/vllm/pull/8425
  - https://github.com/vllm-project/vllm/issues/7996
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/utils.py
  - https://github.com/vllm-project/vllm/issues/11792
  - https://github.com/vllm-project/vllm/issues/14897
  - https://github.com/vllm-project/vllm/issues/16378
examples:
  - |
    ValueError: Attempted to assign 576 + 576 = 1152 multimodal tokens to 576 placeholders
counterexamples:
  - |
    ValueError: At most 1 image(s) may be provided in one request.
