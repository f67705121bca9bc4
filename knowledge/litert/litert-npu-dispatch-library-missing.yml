id: litert-npu-dispatch-library-missing
title: the vendor's NPU dispatch library was not found
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'No dispatch library found in|Failed to initialize Dispatch API|unresolved custom op: DISPATCH_OP'}
outranks: [litert-unresolved-custom-op]
cause: >-
  An NPU is driven through a `libLiteRtDispatch_*` library and the vendor's own libraries, none of which come with the
  runtime. LiteRT looks only in the folder that the environment names.
steps:
  - >-
    Put the dispatch library and the vendor's libraries for this chip in one folder, and name it in the environment's
    `DispatchLibraryDir`.
  - do: Set `ADSP_LIBRARY_PATH` to the folder that holds the Hexagon skel library.
    when: {facts: {accelerator: qualcomm}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/litert/runtime/dispatch/litert_dispatch.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/litert/vendors/qualcomm/doc/LITERT_QNN_NATIVE_RUN.md
examples:
  - |
    ERROR: [litert_dispatch.cc:122] No dispatch library found in /data/local/tmp
