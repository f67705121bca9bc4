id: sglang-image-token-missing
title: the request has an image, but its tokenised prompt lacks the image token
runtime: sglang
certainty: suspected
match:
  - type: ValueError
    message: {regex: '^\d+ is not in list'}
    context: image_token_index
cause: >-
  The image's features are inserted where the model's image token stands. The tokenised prompt lacks
  that token, because the placeholder is missing or the tokenizer does not map it to
  `image_token_index`.
steps:
  - Put the model's image placeholder (`<image>` for LLaVA) in the prompt.
  - >-
    Pass a `--tokenizer-path` that encodes the placeholder as the id in the message, such as `llava-hf/llava-1.5-7b-hf`
    for LLaVA 1.5.
sources:
  - https://github.com/sgl-project/sglang/issues/161
  - https://github.com/sgl-project/sglang/issues/413
  - https://github.com/sgl-project/sglang/issues/350
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/llava.py", line 70, in pad_input_ids
        offset = input_ids.index(self.config.image_token_index)
    ValueError: 32000 is not in list
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/eval.py", line 342, in score
    ValueError: 7 is not in list
variants:
  - when:
      - message: 64002 is not in list
    title: the prompt was not tokenised to 64002, the image token of Yi-based models
    cause: >-
      The image's features are inserted where the model's image token stands. The tokenised prompt lacks that token,
      because the placeholder is missing or the tokenizer does not map it to `image_token_index`.
      `scripts/convert_yi_vl.py` edits the folder in place.
    steps:
      - do: >-
          For Yi-VL, write `<image_placeholder>` in the prompt, and use a copy of the checkpoint prepared by
          `scripts/convert_yi_vl.py`, which adds that token.
        when: {mentions: {regex: '(?i)yi.vl'}}
      - do: For a 34B LLaVA, keep `<image>` and pass `--tokenizer-path liuhaotian/llava-v1.6-34b-tokenizer`.
        unless: {mentions: {regex: '(?i)yi.vl'}}
    sources:
      - https://github.com/sgl-project/sglang/blob/938ecac76ad7b890b1eeb0d00697a00801f9ca80/scripts/convert_yi_vl.py
      - https://github.com/sgl-project/sglang/blob/2e9bdcb0ee992b415a137cc591404163db54fda1/examples/frontend_language/usage/llava_video/srt_example_llava_v.py
      - https://github.com/sgl-project/sglang/pull/112
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/llava.py", line 70, in pad_input_ids
            offset = input_ids.index(self.config.image_token_index)
        ValueError: 64002 is not in list
