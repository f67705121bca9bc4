id: vllm-extension-not-built
title: vLLM was imported without its compiled parts
runtime: vllm
certainty: symptom
match:
  - message: {regex: 'No module named ''?vllm\.(_C|_moe_C|vllm_flash_attn[\w.]*|(cuda_utils|attention_ops|activation_ops|cache_ops))\b'}
  - message: {regex: 'cannot import name ''\w+'' from ''vllm\.vllm_flash_attn'}
  - message: {regex: 'cannot import name ''(cuda_utils|attention_ops|activation_ops|cache_ops)'' from'}
  - message: vllm_flash_attn requires the CUDA flash attention extensions
cause: >-
  These modules are produced when vLLM is built. They are missing or stale when Python picks up an
  unbuilt source checkout instead of the installed package, when a checkout was updated without
  rebuilding, or when the build is for a platform that lacks them.
steps:
  - do: >-
      Install the checkout again after pulling (on CUDA, `VLLM_USE_PRECOMPILED=1 pip install -e .`): these modules are
      made by the build.
    when: {facts: {install: source}}
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {backend: cpu}
      - context: {regex: (site|dist)-packages/vllm/}
  - do: >-
      Run from outside vLLM's source folder, which hides the installed package. `python -c 'import vllm;
      print(vllm.__file__)'` shows which copy is imported.
    unless: {context: {regex: (site|dist)-packages/vllm/}}
  - do: >-
      Name the platform and the model: CUDA-only code may have been imported on other hardware.
    unless: {facts: {accelerator: nvidia}}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/vllm_flash_attn/__init__.py
  - https://github.com/vllm-project/vllm/issues/16813
  - https://github.com/vllm-project/vllm/issues/13678
examples:
  - |
    ModuleNotFoundError: No module named 'vllm._C'
  - |
    ImportError: cannot import name 'flash_attn_varlen_func' from 'vllm.vllm_flash_attn' (unknown location)
counterexamples:
  - |
    ModuleNotFoundError: No module named 'vllm'
  - |
    ImportError: /opt/venv/lib/python3.12/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c104impl3cow11cow_deleterEPv
