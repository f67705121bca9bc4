id: litert-lm-model-file-incomplete
title: the model file is cut short, misnamed, or not a LiteRT model at all
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'memory_mapped_file\w*\.cc:\d+\) file_size >= length \+ offset'}
  - message: {regex: 'Length \(\d+\) and offset \(\d+\) are too large for file size|Offset \(\d+\) is greater than file size \('}
    context: memory_mapped_file
  - message: {regex: 'INVALID_ARGUMENT: (Unsupported or unknown file format|Invalid magic number or failed to read)'}
    mentions: {regex: '(?i)litert|mediapipe|gemma'}
cause: >-
  The loader takes the format from the file's extension, and from its first bytes only if it is given an open file. It
  maps sections at the offsets that the header gives. A download of a gated model without a token saves an error page
  under the model's name.
steps:
  - do: Use a `.litertlm` or `.task` conversion of the model; this runtime does not read GGUF.
    when: {mentions: {regex: '\.gguf\b'}}
  - do: Keep the model's own `.litertlm` or `.task` extension, from which the loader tells the format of a path.
    when: {message: Unsupported or unknown file format}
    unless: {mentions: {regex: '\.gguf\b'}}
  - >-
    Compare the file's size on the device with the original's, and download it again; a gated Hugging Face model needs
    an access token.
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/support/util/memory_mapped_file_posix.cc
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/util/file_format_util.cc
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/schema/core/litertlm_read.cc
examples:
  - |
    java.lang.IllegalStateException: Failed to initialize engine: %sINTERNAL: RET_CHECK failure (third_party/odml/litert_lm/runtime/util/memory_mapped_file_posix.cc:70) file_size >= length + offset (137 vs. 4096) Length and offset too large.
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: Unsupported or unknown file format.
  - |
    RuntimeError: INTERNAL: RET_CHECK failure (support/util/memory_mapped_file_posix.cc:122) false Length (900000) and offset (16384) are too large for file size (65536).
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: Invalid magic number or failed to read: Access t
counterexamples:
  - |
    ValueError: Unsupported or unknown file format.
