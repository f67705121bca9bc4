"""An ExecuTorch program, exported and loaded in one step."""

from pathlib import Path

import torch
from executorch.exir import to_edge
from executorch.runtime import Method, Runtime


def method_of(model: torch.nn.Module, *examples: object, **export_options: object) -> Method:
    exported = torch.export.export(model, examples, **export_options)
    Path("model.pte").write_bytes(to_edge(exported).to_executorch().buffer)
    return Runtime.get().load_program("model.pte").load_method("forward")


def relu_method(example: torch.Tensor, **export_options: object) -> Method:
    return method_of(torch.nn.ReLU(), example, **export_options)
