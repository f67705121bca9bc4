"""An ONNX file that was only renamed to `.ort`."""

import onnx
from _case import WORKAROUND
from _onnx import model, session

path = "model.onnx" if WORKAROUND else "model.ort"
onnx.save(model(), path)
session(path)
