"""An op that has only a Flex kernel."""

import tensorflow as tf
from _case import WORKAROUND
from _converter import converter

erf = converter(tf.math.erf, tf.TensorSpec([4]))
if WORKAROUND:
    erf.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]
erf.convert()
