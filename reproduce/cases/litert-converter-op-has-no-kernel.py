"""An eigendecomposition, which not even the Flex delegate has."""

import tensorflow as tf
from _case import WORKAROUND
from _converter import converter


def model(x):
    covariance = tf.matmul(x, x, transpose_a=True)
    return covariance if WORKAROUND else tf.linalg.eigh(covariance)


with_flex = converter(model, tf.TensorSpec([4, 4]))
with_flex.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]
with_flex.convert()
