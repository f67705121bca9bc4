id: litert-lm-model-file-incomplete
title: the model file is cut short, or is not a LiteRT model at all
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'memory_mapped_file\w*\.cc:\d+\) file_size >= length \+ offset'}
  - message: {regex: 'INVALID_ARGUMENT: Unsupported or unknown file format'}
    mentions: {regex: '(?i)litert|mediapipe|gemma'}
cause: >-
  The loader reads the format from the file's first bytes, and maps sections at the offsets that its header gives. A
  download of a gated model without a token saves an error page under the model's name.
steps:
  - do: Use a `.litertlm` or `.task` conversion of the model; this runtime does not read GGUF.
    when: {mentions: {regex: '\.gguf\b'}}
  - >-
    Compare the file's size on the device with the original's, and download it again; a gated Hugging Face model needs
    an access token.
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/util/memory_mapped_file_posix.cc
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/util/file_format_util.cc
examples:
  - |
    java.lang.IllegalStateException: Failed to initialize engine: %sINTERNAL: RET_CHECK failure (third_party/odml/litert_lm/runtime/util/memory_mapped_file_posix.cc:70) file_size >= length + offset (137 vs. 4096) Length and offset too large.
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: Unsupported or unknown file format.
counterexamples:
  - |
    ValueError: Unsupported or unknown file format.
