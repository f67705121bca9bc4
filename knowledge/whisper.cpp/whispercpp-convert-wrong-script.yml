id: whispercpp-convert-wrong-script
title: >-
  `convert-pt-to-ggml.py` reads only OpenAI's own checkpoints
runtime: whisper.cpp
certainty: confirmed
match:
  - type: KeyError
    message: dims
    context: {regex: 'convert-pt-to-ggml\.py'}
cause: OpenAI's `.pt` files carry the model's dimensions under `dims`. Hugging Face models keep them in `config.json`.
steps:
  - >-
    Convert a Hugging Face Whisper model with
    `models/convert-h5-to-ggml.py MODEL_FOLDER OPENAI_WHISPER_CLONE OUTPUT_FOLDER`.
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/README.md
  - https://github.com/ggml-org/whisper.cpp/issues/616
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/whisper.cpp/models/convert-pt-to-ggml.py", line 210, in <module>
        hparams = checkpoint["dims"]
    KeyError: 'dims'
