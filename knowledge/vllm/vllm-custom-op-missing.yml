id: vllm-custom-op-missing
title: one of vLLM's compiled kernels is not available
runtime: vllm
certainty: symptom
match:
  - message: {regex: '''_OpNamespace'' ''(_C|_C_cache_ops|_C_cuda_utils|_C_custom_ar|_C_utils|_moe_C|_rocm_C)'' object has no attribute ''(?P<op>\w+)'''}
  - message: "'_OpNamespace' object has no attribute"
    frames: [vllm/_custom_ops.py]
cause: >-
  The Python code calls an operator from vLLM's compiled extension. Either the extension did not
  load, or it is older than the Python code, or this platform's build leaves the operator out, as
  CPU and ROCm builds do with many quantisation kernels.
steps:
  - do: >-
      Mend the error after `Failed to import from vllm._C` in the log: without that extension, no kernel is available.
    when: {mentions: {regex: 'Failed to import from vllm\._(rocm_)?C'}}
  - do: >-
      Rebuild vLLM: after a pull, a checkout's compiled extension is older than its Python code.
    when: {facts: {install: source}}
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {backend: cpu}
  - do: Look near the top of the log for `Failed to import from vllm._C`, which says why the extension did not load.
    unless: {mentions: {regex: 'Failed to import from vllm\._(rocm_)?C'}}
    look_further: true
  - do: For a quantised model, check that the method is supported on this hardware.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/_custom_ops.py
  - https://github.com/vllm-project/vllm/issues/5454
  - https://github.com/vllm-project/vllm/issues/6562
  - https://github.com/vllm-project/vllm/issues/12267
  - https://github.com/vllm-project/vllm/issues/11249
examples:
  - |
    AttributeError: '_OpNamespace' '_C' object has no attribute 'silu_and_mul'
counterexamples:
  - |
    AttributeError: '_OpNamespace' 'torchvision' object has no attribute 'nms'
variants:
  - when:
      - message: {regex: attribute '\w*marlin\w*'}
        facts: {backend: cpu}
      - message: {regex: attribute '\w*marlin\w*'}
        mentions: {regex: 'PyTorch version\s*: \S+\+cpu|CUDA graph is not supported on CPU'}
    title: this checkpoint's quantisation chose a Marlin kernel, which vLLM's CPU build lacks
    cause: >-
      The CPU build has kernels for only a few quantisation schemes, and the method chosen for this checkpoint calls one
      that is compiled for GPUs alone. An FP8 checkpoint ends up here because Marlin is the fallback for hardware
      without FP8.
    steps:
      - >-
        Use the unquantised model, or a scheme that the CPU backend lists, such as INT8 W8A8 from `llmcompressor`.
        Reinstalling does not add Marlin.
    sources:
      - https://github.com/vllm-project/vllm/blob/1cfd000922bfd22ecb69cea563657194e0be08b8/docs/source/getting_started/installation/cpu.md
      - https://github.com/vllm-project/vllm/issues/12267
    examples:
      - |
        PyTorch version: 2.6.0+cpu

        AttributeError: '_OpNamespace' '_C' object has no attribute 'gptq_marlin_gemm'
  - when:
      - message: {regex: attribute .awq_(dequantize|gemm)\b}
        facts: {accelerator: amd}
    title: on ROCm, AWQ needs vLLM's Triton kernels, and they were not selected
    cause: >-
      The ROCm build leaves out the compiled AWQ kernels. vLLM calls them unless `VLLM_USE_TRITON_AWQ` is set. It tries
      to set that itself, but only in the process that checks the configuration, so workers can miss it.
    steps:
      - >-
        Set `VLLM_USE_TRITON_AWQ=1` before starting vLLM, on every node and inside any container. Rebuilding or
        installing `autoawq` does not add the operator.
    sources:
      - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/_custom_ops.py
      - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/platforms/rocm.py
      - https://github.com/vllm-project/vllm/issues/11249
    examples:
      - |
        ROCM used to build PyTorch: 6.3.42131

        AttributeError: '_OpNamespace' '_C' object has no attribute 'awq_gemm'
