"""Every tensor is read, not only the output."""

import numpy as np
import tensorflow as tf
from _case import WORKAROUND
from _converter import run

ones = np.ones(4, np.float32)
interpreter = run(
    lambda x: tf.abs(tf.sin(x) + x), tf.TensorSpec([4]), ones, experimental_preserve_all_tensors=WORKAROUND
)
for tensor in interpreter.get_tensor_details():
    interpreter.get_tensor(tensor["index"])
