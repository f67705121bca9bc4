runtime: xnnpack
prefix: xnn_status_
heading: XNNPACK status `<decimal>`
cause: XNNPACK returns only a status. A debug build of it logs the operator and the parameter at fault.
sources: [https://github.com/google/XNNPACK/blob/master/include/xnnpack.h]
named: '<name>\b'
quiet_if_named: true
wordings:
  - message: '<name>\b|(?:XNNPACK status:? (?:0x)?|\bxnn_\w+ (?:failed|returned)\b[\w .]{0,20}[:= ] ?)<decimal>\b'
    examples:
      - 'E 00:00:00.01 executorch:XNNExecutor.cpp:90] XNN Runtime invoke failed with code: <name>'
      - 'E 00:00:00.01 executorch:XNNPACKBackend.cpp:60] Failed to initialize, XNNPACK status: 0x<hex>'
      - 'RuntimeError: xnn_create_convolution2d_nhwc_f32 failed. Status:<decimal>'
unless: [{message: {regex: '[=!]= xnn_status_[^s]'}}]
counterexamples: ['RuntimeError: Node number <decimal> (TfLiteXNNPackDelegate) failed to prepare.']
steps: ['Build with `-DCMAKE_BUILD_TYPE=Debug`, and post the line that starts with "Error in XNNPACK".']
codes:
  uninitialized: {value: 1, means: '`xnn_initialize` was not called, or failed'}
  invalid_parameter: {value: 2, means: 'an operator has a shape, a stride or a quantization scale that makes no sense'}
  invalid_state: {value: 3, means: an operator ran before it was reshaped and set up}
  unsupported_parameter: {value: 4, means: the operator is valid but XNNPACK has no kernel for its parameters}
  unsupported_hardware:
    value: 5
    means: this CPU lacks instructions that the operator needs
    quiet_if_named: false
    steps: ['Try the model in float32, since the float16 kernels need a recent CPU.']
  out_of_memory:
    value: 6
    means: XNNPACK could not allocate its packed weights or its workspace
    steps: ['Try a quantized model, or smaller inputs.']
