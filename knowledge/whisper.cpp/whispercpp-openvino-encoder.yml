id: whispercpp-openvino-encoder
title: OpenVINO could not load or compile the separate encoder model
runtime: whisper.cpp
certainty: symptom
match:
  - message: {regex: 'failed to init OpenVINO encoder from'}
cause: >-
  An OpenVINO build looks beside the model for an encoder with the same name. That pair of files is made by a script,
  and is not part of the model's download.
steps:
  - >-
    Run `models/convert-whisper-to-openvino.py` for this model, and keep both `-encoder-openvino` files (`.xml` and
    `.bin`) beside it.
workaround_confirmed: false
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/README.md
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    whisper_ctx_init_openvino_encoder_with_state: failed to init OpenVINO encoder from 'models/ggml-small-encoder-openvino.xml'
counterexamples:
  - |
    RuntimeError: failed to init encoder
