"""An index past the end of its table."""

import numpy as np
from _case import WORKAROUND
from _onnx import model, session

session(model("Gather", weight=np.array([0 if WORKAROUND else 9]))).run(None, {"x": np.ones((1, 4), np.float32)})
