id: litert-torch-xla-mismatch
title: the converter's `torch_xla` was built for another PyTorch version
runtime: litert
certainty: suspected
match:
  - message: {regex: '_XLAC\S*\.so: undefined symbol'}
    mentions: {regex: '(?i)(ai.edge|litert).torch'}
outranks: [abi-torch-extension-mismatch, system-undefined-symbol]
cause: >-
  Early releases of the converter went through `torch_xla`, which works only with the PyTorch release of the same
  number. Current ones have their own lowerings.
steps:
  - Install the current `litert-torch` into a new environment that has no `torch_xla`.
sources:
  - https://github.com/google-ai-edge/litert-torch/issues/60
  - https://github.com/google-ai-edge/litert-torch/issues/307
  - https://github.com/google-ai-edge/litert-torch/blob/main/README.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/convert.py", line 1, in <module>
        import ai_edge_torch
    ImportError: /home/user/venv/lib/python3.10/site-packages/_XLAC.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN5torch4lazy13MetricFnValueEd
counterexamples:
  - |
    With ai_edge_torch:

    RuntimeError: JIT session error: Symbols not found: [ xla_mark_tensor ]
