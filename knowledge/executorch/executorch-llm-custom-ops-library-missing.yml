id: executorch-llm-custom-ops-library-missing
title: the library of ExecuTorch's LLM operators is not next to the imported package
runtime: executorch
certainty: confirmed
match:
  - message: 'Expected 1 library but got 0'
    context: {regex: 'custom_ops|sdpa_with_kv_cache'}
  - message: 'Expected 1 library but got 0'
    facts: {runtime: executorch}
  - message: {regex: '''_OpNamespace'' ''llama'' object has no attribute ''(sdpa_with_kv_cache|custom_sdpa|update_cache)'''}
unless:
  # The loaders of the quantized kernels and of torchao's use the same words.
  - message: torchao ops
  - culprit: replace_kv_cache_with_quantized_kv_cache
cause: >-
  Python looks for `libcustom_ops_aot_lib` beside `extension/llm/custom_ops`. A source checkout has none, and neither
  has a build without the LLM kernels.
steps:
  - do: Import `executorch.extension.llm.custom_ops.custom_ops` before using `torch.ops.llama`; that loads the library.
    when: {message: _OpNamespace}
    unless: {context: 'Expected 1 library'}
  - do: Run from a folder outside the checkout and its parent, so that Python imports the installed `executorch`.
    unless: {context: 'site-packages/executorch/extension/llm'}
  - >-
    Install again with `CMAKE_ARGS="-DEXECUTORCH_BUILD_KERNELS_LLM_AOT=ON" ./install_executorch.sh`, or use the
    released wheel.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/llm/custom_ops/custom_ops.py
  - https://github.com/pytorch/executorch/blob/main/.wiki/troubleshooting/runtime-errors.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/executorch/extension/llm/custom_ops/custom_ops.py", line 120, in <module>
    AssertionError: Expected 1 library but got 0
counterexamples:
  - |
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
  - |
    Traceback (most recent call last):
      File "/home/user/executorch/examples/models/llama/source_transformation/custom_kv_cache.py", line 120, in replace_kv_cache_with_quantized_kv_cache
    AssertionError: Expected 1 library but got 0
  - |
    Traceback (most recent call last):
      File "/home/user/executorch/examples/models/llama/source_transformation/quantize.py", line 120, in _load_torchao_aten_lib
    AssertionError: Expected 1 library but got 0.  If you installed the torchao ops in a non-standard location, please set CMAKE_INSTALL_PREFIX correctly.
