id: whispercpp-convert-files-missing
title: the converter lacks OpenAI's assets or the model's tokenizer files
runtime: whisper.cpp
certainty: confirmed
match:
  - message: {regex: 'No such file or directory: .*(mel_filters\.npz|\.tiktoken|vocab\.json|added_tokens\.json)'}
    context: {regex: 'convert-(h5|pt)-to-ggml\.py'}
cause: >-
  The second argument is a clone of `openai/whisper`, which has the mel filters. A training checkpoint usually has no
  tokenizer files.
steps:
  - do: Clone `openai/whisper`, and pass that folder, not whisper.cpp's, as the second argument.
    when: {message: {regex: 'mel_filters|tiktoken'}}
  - do: Copy `vocab.json` and `added_tokens.json` from the base model into the model's folder.
    unless: {message: {regex: 'mel_filters|tiktoken'}}
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/2751
  - https://github.com/ggml-org/whisper.cpp/issues/616
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/convert-h5-to-ggml.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/whisper.cpp/models/convert-h5-to-ggml.py", line 102, in <module>
        with np.load(os.path.join(dir_whisper, "whisper/assets", "mel_filters.npz")) as f:
    FileNotFoundError: [Errno 2] No such file or directory: './whisper/assets/mel_filters.npz'
