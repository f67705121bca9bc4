id: coremltools-torch-op-not-implemented
title: the model uses a PyTorch op that this coremltools cannot translate
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'PyTorch convert function for op \W?(?P<op>[\w:.]+)\W? not implemented'}
  - message: {regex: 'Unsupported fx node \S+, kind (?P<op>[\w:.]*\w)'}
unless:
  - message: Dynamic quantized models are not supported
cause: >-
  coremltools translates PyTorch ops one by one, and has no translation for this one.
steps:
  - do: Replace the operator with `torch.logical_or`, `logical_and` or `logical_xor`, assigning the result.
    when: {message: {regex: '__i?(or|and|xor)__'}}
  - do: >-
      Replace the model's custom `torch.autograd.Function`, such as a memory-efficient Swish or gradient checkpointing,
      with plain PyTorch calls before tracing.
    when: {message: {regex: '(?i)op \W?pythonop'}}
  - do: Try the newest coremltools, pre-releases included (`pip install -U --pre coremltools`), which may have {op}.
    unless: {message: {regex: '(?i)op \W?pythonop'}}
  - do: Replace {op} with supported ops before tracing, or write a translation with `@register_torch_op`.
    unless: {message: {regex: '(?i)op \W?pythonop'}}
sources:
  - https://github.com/apple/coremltools/issues/1135
  - https://github.com/apple/coremltools/issues/2175
  - https://github.com/apple/coremltools/issues/2115
  - https://github.com/bes-dev/MobileStyleGAN.pytorch/issues/41
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/faqs.md
examples:
  - |
    RuntimeError: PyTorch convert function for op 'deform_conv2d' not implemented.
  - |
    NotImplementedError: PyTorch convert function for op 'torchvision::roi_align' not implemented.
  - |
    NotImplementedError: Unsupported fx node unfold_1, kind unfold
counterexamples:
  - |
    NotImplementedError: Conversion for TF op 'NonMaxSuppressionV5' not implemented.
  - |
    RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
