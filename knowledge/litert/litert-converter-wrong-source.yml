id: litert-converter-wrong-source
title: the converter was given another kind of model than this method takes
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'SavedModel file does not exist at: \S+\.(h5|keras|pb|tflite)[/\\]'}
    mentions: {regex: 'TFLiteConverter|tflite_convert'}
  - message: "'str' object has no attribute 'call'"
    context: {regex: 'lite[/\\]python|from_keras_model|converter\.convert'}
  - message: {regex: '''?TFLiteConverterV2''? has no attribute ''from_(frozen_graph|keras_model_file|session)'''}
cause: >-
  `from_saved_model` takes a folder, and `from_keras_model` a loaded model. The methods for frozen graphs, sessions and
  Keras files exist only in the TensorFlow 1 API.
steps:
  - do: Use `tf.compat.v1.lite.TFLiteConverter`, which still has that method.
    when: {message: TFLiteConverterV2}
  - do: Pass the folder that holds `saved_model.pb`, not the file.
    when: {message: {regex: '\.pb[/\\]'}}
  - do: Pass the original model; a `.tflite` file is converted already, and goes to the interpreter.
    when: {message: {regex: '\.tflite[/\\]'}}
  - do: Load the file with `keras.models.load_model`, and pass the model to `from_keras_model`.
    unless: {message: {regex: '\.(pb|tflite)[/\\]|from_frozen_graph|from_session'}}
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/models/convert/convert_models.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/lite.py
examples:
  - |
    AttributeError: type object 'TFLiteConverterV2' has no attribute 'from_frozen_graph'
counterexamples:
  - |
    OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}
