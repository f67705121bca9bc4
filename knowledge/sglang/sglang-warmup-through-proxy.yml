id: sglang-warmup-through-proxy
title: SGLang's warm-up request to its own port went through an HTTP proxy
runtime: sglang
certainty: suspected
match:
  - message: {regex: 'res=<Response \[(403|407|502|503|504)\]>'}
    context: {regex: '(?i)warmup'}
cause: >-
  At start-up the server calls itself over HTTP and exits if that fails. With `http_proxy` set, the
  call goes to the proxy, which answers with an error of its own.
steps:
  - >-
    Unset `http_proxy`, `all_proxy` and their upper-case forms, or add the `--host` address to `no_proxy`, as in
    `no_proxy=localhost,127.0.0.1,0.0.0.0`.
sources:
  - https://github.com/sgl-project/sglang/pull/7341
  - https://github.com/sgl-project/sglang/issues/9814
  - https://github.com/sgl-project/sglang/issues/9155
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/entrypoints/http_server.py", line 453, in _wait_and_warmup
    AssertionError: res=<Response [502]>, res.text=''
counterexamples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/entrypoints/http_server.py", line 453, in _wait_and_warmup
    AssertionError: res=<Response [500]>, res.text='Internal Server Error'
