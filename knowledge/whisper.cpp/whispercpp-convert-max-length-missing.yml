id: whispercpp-convert-max-length-missing
title: an older converter needs `max_length` in the model's `config.json`
runtime: whisper.cpp
certainty: confirmed
match:
  - type: KeyError
    message: max_length
    context: {regex: 'convert-h5-to-ggml\.py'}
  - message: required argument is not an integer
    context: [{regex: 'convert-h5-to-ggml\.py'}, 'hparams["max_length"]']
cause: >-
  The script wrote the decoder's context size from `max_length`, which newer Transformers releases leave out or set to
  null.
steps:
  - >-
    Set `"max_length": 448` in `config.json`, the value of its `max_target_positions`.
fixed_in: {whisper.cpp: 1.7.5}
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/1520
  - https://github.com/ggml-org/whisper.cpp/pull/2477
  - https://github.com/ggml-org/whisper.cpp/pull/2840
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/whisper.cpp/models/convert-h5-to-ggml.py", line 115, in <module>
        fout.write(struct.pack("i", hparams["max_length"]))
    KeyError: 'max_length'
  - |
    Traceback (most recent call last):
      File "/home/user/whisper.cpp/models/convert-h5-to-ggml.py", line 119, in <module>
        fout.write(struct.pack("i", hparams["max_length"]))
    struct.error: required argument is not an integer
