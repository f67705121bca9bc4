"""An ONNX file given straight to the compiler."""

import onnx
from _case import WORKAROUND
from _iree import CPU, tool
from _onnx import model

onnx.save(onnx.shape_inference.infer_shapes(model()), "model.onnx")
if WORKAROUND:
    tool("iree-import-onnx", "model.onnx", "-o", "model.mlir")
tool("iree-compile", "model.mlir" if WORKAROUND else "model.onnx", "-o", "model.vmfb", *CPU)
