"""A SavedModel whose function was never traced."""

import tensorflow as tf
from _case import WORKAROUND

module = tf.Module()
module.run = tf.function(lambda x: tf.abs(x))
signature = module.run.get_concrete_function(tf.TensorSpec([4])) if WORKAROUND else None
tf.saved_model.save(module, "saved", signatures=signature)
tf.lite.TFLiteConverter.from_saved_model("saved").convert()
