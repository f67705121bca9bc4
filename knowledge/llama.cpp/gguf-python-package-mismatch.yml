id: gguf-python-package-mismatch
title: the script imports a `gguf` package from another version of llama.cpp
runtime: llama.cpp
certainty: suspected
match:
  - message: {regex: 'cannot import name ''\w+'' from ''gguf[\w.]*'''}
  - message: {regex: 'module ''gguf[\w.]*'' has no attribute'}
  - message: {regex: '''GGUFWriter'' object has no attribute'}
  - message: {regex: 'type object ''(MODEL_ARCH|MODEL_TENSOR)'' has no attribute'}
  - message: {regex: 'No module named .gguf\.\w'}
    context: {regex: 'convert[\w-]*\.py'}
unless:
  - frames: [{regex: 'vllm|sglang|transformers'}]
cause: >-
  The scripts change together with the `gguf-py` folder of the same checkout. An older `gguf` from
  PyPI is used when a script is copied elsewhere or that folder is not found.
steps:
  - >-
    Install the package from the script's own checkout: `pip install --force-reinstall ./gguf-py`. The release on PyPI
    can lag behind.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/convert_hf_to_gguf.py
  - https://github.com/ggml-org/llama.cpp/issues/7776
  - https://github.com/ggml-org/llama.cpp/issues/8925
examples:
  - |
    ImportError: cannot import name 'LlamaHfVocab' from 'gguf'
counterexamples:
  - |
    AttributeError: 'NoneType' object has no attribute 'add_name'
  - |
    Traceback (most recent call last):
      File "/usr/bin/convert_hf_to_gguf.py", line 30, in <module>
    ModuleNotFoundError: No module named 'gguf'
