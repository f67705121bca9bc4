id: litert-converter-keras3
title: this converter cannot read a Keras 3 model's variables directly
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'missing attribute ''value'''}
    context: ReadVariableOp
  - message: Failed to infer result type
    context: {regex: 'ReadVariableOp.*missing attribute ''value'''}
  - message: Failed to infer result type
    mentions: {regex: 'from_keras_model|TFLiteConverter'}
    versions: {tensorflow: ">=2.16,<2.17"}
  - message: {regex: '''(Sequential|Functional|\w*Model)'' object has no attribute ''_get_save_spec'''}
    mentions: {regex: '(?i)tf.?lite|litert|lite[/\\]python'}
  - message: "'NoneType' object is not callable"
    context: get_call_context_function
cause: >-
  TensorFlow 2.16 made Keras 3 the default, but its converter still expected Keras 2, both in `from_keras_model` and in
  what `tf.saved_model.save` writes.
steps:
  - do: >-
      Write the model with `model.export("folder")`, and convert that with `TFLiteConverter.from_saved_model("folder")`.
    unless: {mentions: model.export(}
  - Build and convert the model with TensorFlow 2.15 and Keras 2.
sources:
  - https://github.com/keras-team/keras/issues/19108
  - https://github.com/tensorflow/tensorflow/issues/63987
  - https://github.com/tensorflow/tensorflow/issues/62610
examples:
  - |
    loc(fused["ReadVariableOp:", "sequential_1/dense_1/Cast/ReadVariableOp@__inference_serving_default_285"]): error: missing attribute 'value'
    LLVM ERROR: Failed to infer result type(s).
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/tensorflow/lite/python/tflite_keras_util.py", line 119, in model_input_signature
        input_specs = model._get_save_spec(
    AttributeError: 'Sequential' object has no attribute '_get_save_spec'
counterexamples:
  - |
    LLVM ERROR: Failed to infer result type(s).
  - |
    Traceback (most recent call last):
      File "/home/user/to_onnx.py", line 9, in <module>
        tf2onnx.convert.from_keras(model)
    AttributeError: 'Functional' object has no attribute '_get_save_spec'
