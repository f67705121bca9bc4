"""A file of zero bytes."""

from pathlib import Path

from _case import WORKAROUND
from _onnx import model, session

Path("model.onnx").write_bytes(model().SerializeToString() if WORKAROUND else b"")
session("model.onnx")
