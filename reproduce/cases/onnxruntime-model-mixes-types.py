"""A float32 input added to float64 weights."""

import numpy as np
from _case import WORKAROUND
from _onnx import model, session

session(model("Add", weight=np.ones(4, np.float32 if WORKAROUND else np.float64)))
