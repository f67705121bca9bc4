id: triton-compiler-pass-failed
title: Triton's compiler failed on a kernel
runtime: triton
certainty: symptom
match:
  - message: 'PassManager::run failed'
unless:
  - message: {regex: 'failed to legalize|Unsupported conversion'}
cause: >-
  A pass of Triton's compiler rejected the kernel or crashed. Reports trace it to GPUs that the Triton release does
  not support (before Ampere, or newer than the release) and to compiler bugs.
steps:
  - do: >-
      Install `triton==3.2.0`, or a release that uses Triton 3.4: 3.3 fails on V100, T4 and RTX 20 cards.
    when: {mentions: {regex: '(?i)\bV100|\bT4\b|RTX ?20[6-8]0'}, versions: {triton: '>=3.3,<3.4'}}
  - do: Check that Triton is the version that your PyTorch pins, and not older than the GPU.
    look_further: true
  - do: Look for the reason in the first lines that the compiler printed, above its long dump.
    look_further: true
sources:
  - https://github.com/triton-lang/triton/issues/6087
  - https://github.com/vllm-project/vllm/pull/39260
  - https://github.com/Comfy-Org/ComfyUI/issues/6228
  - https://github.com/sgl-project/sglang/issues/7467
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/triton/backends/nvidia/compiler.py", line 286, in make_llir
        pm.run(mod)
    RuntimeError: PassManager::run failed
counterexamples:
  - |
    RuntimeError: Internal Triton PTX codegen error
  - |
    error: Unsupported conversion from 'f8E4M3FN' to 'f16'
    error: failed to legalize operation 'tt.fp_to_fp' that was explicitly marked illegal
    RuntimeError: PassManager::run failed
