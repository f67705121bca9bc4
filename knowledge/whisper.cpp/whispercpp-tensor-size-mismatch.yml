id: whispercpp-tensor-size-mismatch
title: the model's tensors do not fit the sizes in its header
runtime: whisper.cpp
certainty: suspected
match:
  - context: {regex: 'whisper_model_load: (tensor ''\S+'' has wrong (size|shape) in model file|unknown tensor ''.*'' in model file|invalid model .*bad (ftype|vocab))'}
cause: >-
  The loader builds every tensor from the header. A converted fine-tune can have a header that disagrees with its
  weights, and an old build misreads newer models and quantisation formats.
steps:
  - do: >-
      Set `max_length` in the model's `config.json` to its `max_target_positions`, and run `convert-h5-to-ggml.py`
      again.
    when: {context: decoder.positional_embedding}
  - do: Update whisper.cpp, or the binding that embeds it, and download or convert the model again.
    unless: {context: decoder.positional_embedding}
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/3986
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/convert-h5-to-ggml.py
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    whisper_model_load: tensor 'decoder.positional_embedding' has wrong size in model file
    whisper_init_with_params_no_state: failed to load model
    error: failed to initialize whisper context
counterexamples:
  - |
    gpt2_model_load: tensor 'model/wpe' has wrong size in model file: got 3145728, expected 1572864
    main: failed to load model from 'ggml-model.bin'
