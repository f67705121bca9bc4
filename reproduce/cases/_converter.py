"""LiteRT models made by TensorFlow's converter."""

from collections.abc import Callable

import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter


def converter(function: Callable, *inputs: tf.TensorSpec) -> tf.lite.TFLiteConverter:
    traced = tf.function(function)
    return tf.lite.TFLiteConverter.from_concrete_functions([traced.get_concrete_function(*inputs)], traced)


def run(function: Callable, declared: tf.TensorSpec, value: np.ndarray, **options: bool) -> Interpreter:
    """Converts `function`, and runs it with its one input resized to `value`."""
    interpreter = Interpreter(model_content=converter(function, declared).convert(), **options)
    index = interpreter.get_input_details()[0]["index"]
    interpreter.resize_tensor_input(index, value.shape)
    interpreter.allocate_tensors()
    interpreter.set_tensor(index, value)
    interpreter.invoke()
    return interpreter
