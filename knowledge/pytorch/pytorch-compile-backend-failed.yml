id: pytorch-compile-backend-failed
title: the server failed to compile the model with `torch.compile`
runtime: pytorch
certainty: symptom
match:
  - type: [BackendCompilerFailed, InductorError, LoweringException, InternalTorchDynamoError]
    context: {regex: '(vllm|sglang)[/\\]\S+\.py'}
unless:
  - type: [CalledProcessError, OutOfMemoryError, PermissionError, FileNotFoundError, OSError]
  - message: {regex: 'CalledProcessError|out of memory|(CUDA|HIP) error|PassManager::run|(Permission|FileNotFound|OS)Error'}
cause: >-
  The server compiles parts of the model, and a stage of the compiler (Dynamo, AOTAutograd, Inductor or Triton) raised
  the error that this one wraps.
steps:
  - do: Add `--enforce-eager` to run without compilation, at some cost in speed.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: Delete `~/.cache/vllm/torch_compile_cache`, which may be stale.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: Set `TORCHDYNAMO_DISABLE=1` to run without compilation.
    when:
      - facts: {runtime: sglang}
      - settings: {--enforce-eager: true}
  - do: >-
      Check that `torch` and `triton` are the versions that the server pins, and post the trace from a run with
      `TORCHDYNAMO_VERBOSE=1`.
    look_further: true
sources:
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/programming_model.reporting_issues.md
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/vllm/compilation/decorators.py", line 240, in __call__
        output = self.compiled_callable(*args, **kwargs)
    torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
    LoweringException: AssertionError: unexpected stride
counterexamples:
  - |
    torch._inductor.exc.InductorError: CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/cuda_utils.c']' returned non-zero exit status 1.
  - |
    torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
    LoweringException: AssertionError: unexpected stride
