id: gguf-python-package-missing
title: the conversion script cannot find the `gguf` Python package
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'No module named .gguf[''"]'}
    context: {regex: 'convert[\w-]*\.py'}
unless:
  - frames: [{regex: 'vllm|sglang|transformers'}]
cause: >-
  The script looks for `gguf-py` in its own checkout, then for an installed `gguf`. A script that
  was copied or packaged alone finds neither.
steps:
  - Run the script from a full checkout of llama.cpp, or set `PYTHONPATH=/path/to/llama.cpp/gguf-py`.
  - For a script that a system package installed, ask that package's maintainer to include `gguf-py`.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/convert_hf_to_gguf.py
  - https://github.com/ggml-org/llama.cpp/issues/3824
examples:
  - |
    Traceback (most recent call last):
      File "/usr/bin/convert_hf_to_gguf.py", line 30, in <module>
    ModuleNotFoundError: No module named 'gguf'
counterexamples:
  - |
    ImportError: cannot import name 'LlamaHfVocab' from 'gguf'
