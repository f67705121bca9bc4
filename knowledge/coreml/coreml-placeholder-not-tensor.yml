id: coreml-placeholder-not-tensor
title: the graph handed to Core ML has an input that is not a tensor
runtime: coreml
certainty: suspected
match:
  - message: {regex: '(?i)placeholder val must be a tensor or fake tensor'}
cause: >-
  Core ML takes only tensors as inputs. Partitioning, for instance around an unsupported op, probably left
  another kind of value on the boundary; symbolic integers from dynamic shapes are a likely source.
steps:
  - Export with static shapes (`--disable_dynamic_shape` in `export_llama`).
  - do: Keep the nodes that use symbolic integers out of the Core ML partition.
    when: {facts: {runtime: executorch}}
sources:
  - https://github.com/pytorch/executorch/issues/4658
  - https://github.com/pytorch/executorch/issues/3712
  - https://github.com/pytorch/executorch/pull/7616
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/coremltools/converters/mil/frontend/torch/exir_utils.py", line 71, in extract_inputs_from_exir_program
        assert isinstance(val, torch.Tensor), "placeholder val must be a tensor or fake tensor"
    AssertionError: placeholder val must be a tensor or fake tensor
  - |
    NotImplementedError: Placeholder val must be a tensor or fake tensor, but got type <class 'torch.SymInt'>, value s0
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/convert.py", line 40, in lower
        assert n.args[0] in placeholders
    AssertionError
  - |
    RuntimeError: Cannot access data pointer of Tensor (e.g. FakeTensor, FunctionalTensor).
