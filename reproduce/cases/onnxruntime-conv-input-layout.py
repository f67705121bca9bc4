"""An image with its channels last."""

import numpy as np
from _case import WORKAROUND
from _onnx import model, session

image = np.ones((1, 8, 8, 3), np.float32)
convolving = session(model("Conv", shape=[1, "c", "h", "w"], weight=np.ones((1, 3, 3, 3), np.float32)))
convolving.run(None, {"x": image.transpose(0, 3, 1, 2) if WORKAROUND else image})
