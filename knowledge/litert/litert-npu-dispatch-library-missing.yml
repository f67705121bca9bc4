id: litert-npu-dispatch-library-missing
title: the vendor's NPU dispatch library was not found
runtime: litert
certainty: confirmed
match:
  - message: No dispatch library found in
  - message: {regex: 'Failed to initialize Dispatch API|No usable Dispatch runtime found|unresolved custom op: DISPATCH_OP'}
    context: {any: [No dispatch library found in, Dispatch library directory option not set]}
unless:
  # LiteRT-LM logs the same line on its way to running on the CPU.
  - context: with delegate (TfLiteXNNPackDelegate) node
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
counterexamples:
  - |
    INFO: [litert_dispatch.cc:140] Loading shared library: /data/local/tmp/libLiteRtDispatch_Qualcomm.so
    ERROR: [dispatch_delegate.cc:130] Failed to initialize Dispatch API: Found Dispatch API with an unsupported version
  - |
    ERROR: [litert_dispatch.cc:122] No dispatch library found in /data/local/tmp
    VERBOSE: Replacing 90 out of 96 node(s) with delegate (TfLiteXNNPackDelegate) node, yielding 5 partitions for subgraph 0.
    ERROR: Node number 7 (DYNAMIC_UPDATE_SLICE) failed to prepare.
