id: executorch-missing-out-variants
title: operators without an out variant are still in the graph at export
runtime: executorch
certainty: confirmed
match:
  - message: 'Missing out variants'
cause: >-
  Every operator that no backend takes needs an out variant in the exporting process. Quantized and custom operators
  get theirs from a library that has to be loaded; a few ATen overloads have none.
steps:
  - do: Run `import executorch.kernels.quantized` before `to_executorch()`, which registers these operators.
    when: {message: 'quantized_decomposed::'}
  - do: >-
      Use a scheme that the backend takes whole; with XNNPACK, `8da4w` was reported to work where weight-only does
      not.
    when: {message: {regex: 'quantized_decomposed::|torchao::'}}
  - do: Rewrite the call to use another overload or other operators, such as `x.sum() / x.numel()` for `x.mean()`.
    when: {message: 'aten::'}
  - do: >-
      Register an out variant for each custom operator, and load its library with `torch.ops.load_library` before
      `to_executorch()`.
    unless: {message: {regex: '\{''(aten|quantized_decomposed|torchao)::'}}
sources:
  - https://github.com/pytorch/executorch/issues/6975
  - https://github.com/pytorch/executorch/issues/1263
  - https://github.com/pytorch/executorch/issues/8369
  - https://github.com/pytorch/executorch/pull/13288
  - https://github.com/huggingface/optimum-executorch/issues/182
  - https://github.com/pytorch/executorch/issues/5068
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-faqs.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/executorch/exir/passes/__init__.py", line 435, in call
        raise RuntimeError(f"Missing out variants: {missing_out_vars}")
    RuntimeError: Missing out variants: {'quantized_decomposed::dequantize_per_tensor', 'quantized_decomposed::quantize_per_tensor'}
  - |
    RuntimeError: Missing out variants: {'aten::mean'}
counterexamples:
  - |
    E 00:00:00.104230 executorch:method.cpp:824] Missing operator: [0] quantized_decomposed::quantize_per_tensor.out
