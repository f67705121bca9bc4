id: vllm-multimodal-item-limit
title: the request has more images, videos or audio clips than the server allows
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'At most \d+ \w+\(s\) may be provided in one'}
  - message: {regex: 'You set \w+=\d+ \(or defaulted to \d+\) in `--limit-mm-per-prompt`'}
cause: >-
  vLLM reserves memory for a fixed number of items in a prompt and rejects more. Items in earlier
  turns of a chat count too.
steps:
  - >-
    Raise the limit, as with `--limit-mm-per-prompt '{"image": 4}'` (older releases take `image=4`). Items in a chat's
    earlier turns count too.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/processing/context.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/entrypoints/chat_utils.py
examples:
  - |
    ValueError: At most 1 image(s) may be provided in one request.
counterexamples:
  - |
    ValueError: Attempted to assign 576 = 576 multimodal tokens to 575 placeholders
