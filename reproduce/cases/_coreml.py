"""A PyTorch model, traced and converted in one step."""

import coremltools as ct
import torch


def convert(model: torch.nn.Module, *examples: torch.Tensor, **options: object) -> ct.models.MLModel:
    options.setdefault("inputs", [ct.TensorType(shape=example.shape) for example in examples])
    return ct.convert(torch.jit.trace(model.eval(), examples, strict=False), **options)
