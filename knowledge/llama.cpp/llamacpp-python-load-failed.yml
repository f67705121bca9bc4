id: llamacpp-python-load-failed
title: llama-cpp-python could not load the model or create its context
runtime: llama.cpp
certainty: symptom
match:
  - type: ValueError
    message: {any: [Failed to load model from file, Failed to create llama_context]}
unless:
  - context: {regex: 'error loading model|failed to allocate|ggml_\w+: error'}
cause: >-
  The binding raises the same error for every failure inside llama.cpp, which prints the reason to
  standard error beforehand.
steps:
  - do: >-
      Lower `n_ctx`: the model loaded, and its context may not fit in memory.
    when: {message: llama_context}
  - do: >-
      Upgrade `llama-cpp-python`: its own llama.cpp may be older than the model.
    unless: {message: llama_context}
  - do: Run with `verbose=True` and post the lines before the traceback, from a terminal if a notebook hides them.
    look_further: true
sources:
  - https://github.com/abetlen/llama-cpp-python/blob/v0.3.38/llama_cpp/_internals.py
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/llama_cpp/_internals.py", line 68, in __init__
    ValueError: Failed to load model from file: nova.gguf
counterexamples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'nova2'
    llama_model_load_from_file_impl: failed to load model
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/llama_cpp/_internals.py", line 68, in __init__
    ValueError: Failed to load model from file: nova.gguf
