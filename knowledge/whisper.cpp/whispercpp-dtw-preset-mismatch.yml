id: whispercpp-dtw-preset-mismatch
title: the DTW preset belongs to another model size
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'tried to set alignment head on (head|text layer) \d+, but model only has'}
cause: >-
  A preset lists the attention heads of one model. Turbo and distilled models have fewer decoder layers than the models
  that they are named after.
steps:
  - Choose the DTW preset of exactly this model, such as `large.v3.turbo` for large-v3-turbo.
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
  - https://github.com/ggml-org/whisper.cpp/pull/2481
examples:
  - |
    aheads_masks_init: tried to set alignment head on text layer 8, but model only has 4 text layers
    whisper_init_state: aheads_masks_init() failed for alignment heads masks
    error: failed to initialize whisper context
counterexamples:
  - |
    aheads_masks_init: dtw_aheads_preset should be != DTW_AHEADS_NONE
    whisper_init_state: aheads_masks_init() failed for alignment heads masks
    error: failed to initialize whisper context
