id: triton-fp16-dot-before-ampere
title: this Triton cannot compile a float16 matrix product for GPUs before Ampere
runtime: triton
certainty: confirmed
match:
  - message: Unsupported conversion from f16 to f16
  - message: {any: ['PassManager::run failed', Unsupported rounding mode for conversion]}
    context: Unsupported conversion from f16 to f16
cause: >-
  Triton officially supports compute capability 8.0 and above. For older GPUs, some releases fail on `tl.dot` with
  float16 inputs. On Volta and Turing that includes 3.3, which PyTorch 2.7 installs.
steps:
  - do: >-
      Install `triton==3.2.0`, or a release that uses Triton 3.4: 3.3 fails on V100, T4 and RTX 20 cards.
    unless:
      - versions: {triton: <3.3}
      - versions: {triton: '>=3.4'}
      - mentions: {regex: '(?i)\bP(40|100)\b|GTX ?10'}
  - On cards before Volta, choose a backend that does not use Triton kernels.
sources:
  - https://github.com/vllm-project/vllm/issues/19203
  - https://github.com/sgl-project/sglang/issues/7467
  - https://github.com/vllm-project/vllm/issues/17639
  - https://github.com/triton-lang/triton/pull/3874
examples:
  - |
    Unsupported conversion from f16 to f16
    LLVM ERROR: Unsupported rounding mode for conversion.
  - |
    Unsupported conversion from f16 to f16
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 341, in make_llir
        pm.run(mod)
    RuntimeError: PassManager::run failed
counterexamples:
  - |
    Unsupported conversion from bf16 to f16
    LLVM ERROR: Unsupported rounding mode for conversion.
