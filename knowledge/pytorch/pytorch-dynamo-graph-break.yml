id: pytorch-dynamo-graph-break
title: Dynamo cannot trace this code, and a graph break is not allowed here
runtime: pytorch
certainty: symptom
match:
  - type: torch._dynamo.exc.Unsupported
    context: {regex: '(vllm|sglang)[/\\]\S+\.py'}
  - type: torch._dynamo.exc.Unsupported
    frames: [{regex: 'torch[/\\]export[/\\]'}]
unless:
  - message: {regex: '(cache_size|recompile)_limit'}
cause: >-
  Dynamo supports only part of Python. Ordinarily it runs the rest outside the graph, but a server that compiles the
  whole model, like strict export, turns that into an error.
steps:
  - do: Add `--enforce-eager` to run without compilation, at some cost in speed.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: Run without `--enable-torch-compile`.
    when: {facts: {runtime: sglang}, settings: {--enable-torch-compile: true}}
  - do: Export with `strict=False`, which traces without Dynamo.
    unless: {facts: {runtime: [vllm, sglang]}}
  - do: Rewrite the line under "from user code", which Dynamo cannot trace.
    unless: {facts: {runtime: [vllm, sglang]}}
    look_further: true
  - do: Check that `torch` is the version that the server pins.
    unless: {frames: {regex: 'torch[/\\]export'}}
    look_further: true
sources:
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/programming_model.fullgraph_true.md
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/programming_model.reporting_issues.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/vllm/compilation/decorators.py", line 240, in __call__
        output = self.compiled_callable(*args, **kwargs)
    torch._dynamo.exc.Unsupported: Failed to trace builtin operator
      Explanation: Dynamo does not know how to trace builtin operator `print` with argument types ['Tensor'] (has_kwargs False)
  - |
    Traceback (most recent call last):
      File "/home/user/app/torch/export/_trace.py", line 240, in __call__
        output = self.compiled_callable(*args, **kwargs)
    torch._dynamo.exc.Unsupported: Failed to trace builtin operator
      Explanation: Dynamo does not know how to trace builtin operator `print` with argument types ['Tensor'] (has_kwargs False)
counterexamples:
  - |
    torch._dynamo.exc.Unsupported: Failed to trace builtin operator
      Explanation: Dynamo does not know how to trace builtin operator `print` with argument types ['Tensor'] (has_kwargs False)
  - |
    io.UnsupportedOperation: fileno
