"""An input resized to another length than the constant that is added to it."""

import numpy as np
import tensorflow as tf
from _case import WORKAROUND
from _converter import run

run(lambda x: x + tf.range(4), tf.TensorSpec([None], tf.int32), np.ones(4 if WORKAROUND else 3, np.int32))
