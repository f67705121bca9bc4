id: vllm-response-not-finite
title: the response held NaN or infinity, which JSON cannot carry
runtime: vllm
certainty: symptom
match:
  - message: Out of range float values are not JSON compliant
    context: starlette
    mentions: {regex: '(?i)vllm|sglang'}
cause: >-
  A log probability of minus infinity comes from a token that was masked out. NaN in log probabilities or embeddings
  means that the computation overflowed, which float16 does in some models. The server should clamp the first.
steps:
  - do: >-
      Try `--dtype bfloat16` or `--dtype float32`: float16 overflows in some models.
    when: {mentions: {regex: 'dtype\W{1,3}(torch\.)?(float16|half)'}}
  - do: >-
      Post the request, and say whether the latest release still fails: the server should clamp a log probability of
      minus infinity.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/issues/5984
  - https://github.com/vllm-project/vllm/issues/5906
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/entrypoints/openai/api_server.py", line 370, in create_completion
      File "/opt/venv/lib/python3.12/site-packages/starlette/responses.py", line 262, in render
      File "/usr/lib/python3.12/json/encoder.py", line 395, in iterencode
    ValueError: Out of range float values are not JSON compliant
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/report.py", line 67, in main
      File "/usr/lib/python3.12/json/encoder.py", line 395, in iterencode
    ValueError: Out of range float values are not JSON compliant
variants:
  - when:
      - message: Out of range float
        title: {regex: '(?i)logprobs'}
      - message: Out of range float
        mentions: {regex: '["''](top_|prompt_)?logprobs["'']\s*:\s*([1-9]|[Tt]rue)'}
    title: a log probability is probably minus infinity, which JSON cannot carry
    steps:
      - >-
        Try `top_p` 1, no `top_k` and a higher temperature, or ask for fewer alternatives: a masked token gets minus
        infinity, which the server should clamp.
      - Try `--dtype bfloat16` or `--dtype float32`, in case the model overflowed.
    sources:
      - https://github.com/sgl-project/sglang/issues/4097
      - https://github.com/sgl-project/sglang/issues/2955
      - https://github.com/vllm-project/vllm/pull/11073
      - https://github.com/vllm-project/vllm/issues/10234
    examples:
      - |
        Sent to vLLM: {"top_k": 1, "logprobs": 3}

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/starlette/responses.py", line 121, in render
        ValueError: Out of range float values are not JSON compliant
  - when:
      - frames: [{regex: '^create_embedding '}]
    title: the embedding holds NaN or infinity, which JSON cannot carry
    cause: >-
      An overflow in float16 or a faulty kernel can leave such values in the hidden states that the embedding is
      made from.
    steps:
      - do: Restart with `--dtype bfloat16` or `--dtype float32`, which have a far wider range than float16.
        unless: {settings: {--dtype: [bfloat16, float32]}}
      - do: >-
          Embed the same input with `transformers` in the same dtype: a finite result there puts the fault in the
          server, not in the weights.
        look_further: true
    sources:
      - https://github.com/vllm-project/vllm/issues/5906
      - https://github.com/vllm-project/vllm/issues/19661
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/entrypoints/openai/api_server.py", line 121, in create_embedding
          File "/opt/venv/lib/python3.12/site-packages/starlette/responses.py", line 121, in render
        ValueError: Out of range float values are not JSON compliant
