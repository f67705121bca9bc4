id: gguf-convert-requirements-missing
title: the conversion script's Python dependencies are not installed
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'No module named .(torch|numpy|sentencepiece|tqdm|transformers|safetensors|yaml|google\.protobuf).$'}
    frames:
      - {regex: 'convert[-_]((hf|pth|lora|llama.ggml)[-_]to[-_]gg\w+|legacy.llama)\.py|llama\.cpp/(convert\S*\.py|gguf-py)'}
redundant_if:
  # The project's own image should hold them.
  - mentions: {regex: 'ghcr\.io/\S+/llama\.cpp:full'}
cause: >-
  Building llama.cpp does not install the Python packages that its conversion scripts import.
steps:
  - Run `python -m pip install -r requirements.txt` in the checkout, with the same Python that runs the script.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/requirements.txt
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/convert_hf_to_gguf.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_hf_to_gguf.py", line 225, in <module>
    ModuleNotFoundError: No module named 'sentencepiece'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 288, in <module>
    ModuleNotFoundError: No module named 'sentencepiece'
