id: sglang-vllm-version-mismatch
title: the installed vLLM is not the version that this SGLang was written for
runtime: sglang
certainty: suspected
match:
  - message:
      any:
        - {regex: 'No module named ''vllm\.[a-z]'}
        - {regex: 'cannot import name ''\w+'' from ''vllm[\w.]*'''}
    frames: [{regex: 'sglang/srt'}]
unless:
  - message: vllm_flash_attn
cause: >-
  Older SGLang releases import layers and loaders from vLLM's internals, which move from one vLLM
  release to the next.
steps:
  - Install the vLLM release that was current when this SGLang came out, which `pip` may not have picked.
  - >-
    Upgrade SGLang in a fresh environment: current releases do not depend on vLLM.
sources:
  - https://github.com/sgl-project/sglang/issues/391
  - https://github.com/sgl-project/sglang/issues/350
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/logits_processor.py", line 288, in <module>
    ModuleNotFoundError: No module named 'vllm.model_executor.parallel_utils'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/serve.py", line 295, in <module>
    ImportError: cannot import name 'EngineArgs' from 'vllm'
variants:
  - when:
      - message: {regex: 'vllm\.model_executor\.input_metadata|''_set_default_torch_dtype'' from ''vllm\.model_executor\.model_loader'''}
    title: this early SGLang needs vLLM 0.3.3
    steps:
      - >-
        Run `pip install vllm==0.3.3`: SGLang 0.1.14 asks only for `vllm>=0.3.3`, so `pip` picks a release that is too
        new.
      - >-
        Upgrade SGLang: 0.1.17 pins the vLLM that it needs.
    sources:
      - https://github.com/sgl-project/sglang/issues/350
      - https://github.com/sgl-project/sglang/issues/391
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.10/site-packages/sglang/srt/models/gemma.py", line 12, in <module>
        ModuleNotFoundError: No module named 'vllm.model_executor.input_metadata'
