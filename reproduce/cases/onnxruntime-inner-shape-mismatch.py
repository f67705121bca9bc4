"""An axis that is declared dynamic, but meets a weight of fixed size."""

import numpy as np
from _case import WORKAROUND
from _onnx import model, session

adding = session(model("Add", shape=["length"], weight=np.ones(4, np.float32)))
adding.run(None, {"x": np.ones(4 if WORKAROUND else 3, np.float32)})
