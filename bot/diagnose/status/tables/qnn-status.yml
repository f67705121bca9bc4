runtime: system
prefix: QNN_
heading: QNN error `<decimal>`
cause: The number is from Qualcomm's QNN SDK (`QnnCommon.h` and its neighbours), and the runtime only passes it on.
sources: [https://github.com/pytorch/executorch/tree/main/backends/qualcomm/runtime]
named: '<name>\b'
wordings:
  - message: '(?:[Ee]rr(?:or)?(?: code)?|status)[:= ]{1,2}(?:<decimal>|0x(?i:<hex>))\b|<name>\b'
    if: {context: {regex: 'Qnn|QNN|\bqnn_'}}
    examples:
      - '[ERROR] [Qnn ExecuTorch]: Failed to create QNN context for Backend ID 6, error=<decimal>'
      - 'RuntimeError: Failed to finalize QNN graph. Error code: <decimal>'
unless:
  # The DSP's transport has numbers of its own.
  - message: {regex: '(?i)transport|skel|rpc'}
counterexamples:
  - 'RuntimeError: the socket closed with error <decimal>'
  - '[ERROR] [Qnn ExecuTorch]: <E> Failed to create transport for device, error: <decimal>'
steps:
  - {do: 'Post the first line with `<E>` in QNN''s log, which gives the reason.', unless: {context: '<E>'}}
codes:
  COMMON_ERROR_NOT_SUPPORTED: {value: 1000, means: this QNN backend lacks the feature}
  COMMON_ERROR_MEM_ALLOC:
    value: 1002
    means: QNN could not allocate memory, on the host or on the NPU
    steps: ['Split the model into smaller graphs, or quantize it further.']
  COMMON_ERROR_SYSTEM: {value: 1003, means: a service of the device failed under QNN}
  COMMON_ERROR_PLATFORM_NOT_SUPPORTED:
    value: 1006
    means: this QNN release does not support the chip
    steps: [Use a QNN SDK whose release notes list this SoC.]
  COMMON_ERROR_SYSTEM_COMMUNICATION: {value: 1007, means: QNN lost its connection to the NPU}
  COMMON_ERROR_INCOMPATIBLE_BINARIES:
    value: 1008
    means: the QNN libraries that were loaded are of different versions
    steps: ['Take `libQnnHtp.so` and the Stub and Skel libraries from one SDK, and point `ADSP_LIBRARY_PATH` at them.']
  OP_PACKAGE_ERROR_VALIDATION_FAILURE:
    value: 3110
    means: the backend refuses an operator's dtypes, ranks or parameters
    steps: ['Compare the operator with its entry in the SDK''s operator definitions for this backend, or leave it on the CPU.']
  BACKEND_ERROR_CANNOT_INITIALIZE: {value: 4000, means: the QNN backend did not start}
  CONTEXT_ERROR_BINARY_VERSION:
    value: 5004
    means: the model was compiled with a QNN version that this one cannot read
    steps: [Compile the model with the QNN SDK that the app ships.]
  CONTEXT_ERROR_CREATE_FROM_BINARY:
    value: 5005
    means: the compiled model could not be loaded on this device
    steps: ['Compile the model for this SoC, with the QNN SDK that the app ships.']
  GRAPH_ERROR_INVALID_TENSOR: {value: 6004, means: a tensor does not fit the graph}
  GRAPH_ERROR_INVALID_OP_CONFIG: {value: 6005, means: an operator's configuration is not valid}
  GRAPH_ERROR_FINALIZE_FAILED: {value: 6022, means: the backend could not compile the graph}
  DEVICE_ERROR_INVALID_CONFIG:
    value: 14001
    means: the NPU could not be opened with these settings
    steps: ['Check that the SoC setting is this device''s, and that `ADSP_LIBRARY_PATH` holds the Skel library for its Hexagon version.']
