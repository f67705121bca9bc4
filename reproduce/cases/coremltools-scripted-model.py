"""Scripted batch norm, whose checks of its input stay in the graph."""

import coremltools as ct
import torch
from _case import WORKAROUND

model, example = torch.nn.BatchNorm2d(3).eval(), torch.ones(1, 3, 4, 4)
graph = torch.jit.trace(model, example) if WORKAROUND else torch.jit.script(model)
ct.convert(graph, inputs=[ct.TensorType(shape=example.shape)])
