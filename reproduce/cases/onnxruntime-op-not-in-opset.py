"""Gelu, which came with opset 20, in a model of opset 17."""

from _case import WORKAROUND
from _onnx import model, session

session(model("Gelu", opset=20 if WORKAROUND else 17))
