runtime: litert
prefix: kLiteRtStatusError
heading: Status `<decimal>`
cause: The `CompiledModel` API returns a `LiteRtStatus`, whose numbers differ from the interpreter's `TfLiteStatus`.
sources: [https://github.com/google-ai-edge/LiteRT/blob/main/litert/c/litert_common.h]
named: '<name>\b|message=\w'
wordings:
  - message: '<name>\b|(?:\bLiteRtStatus[:= (]{1,3}|(?:CompiledModel|TensorBufferWrapper) error: code=|\bLiteRt[A-Z]\w+(?:\(\))? (?:failed with|returned)(?: status| code)?:? )<decimal>\b'
    examples:
      - 'RuntimeError: CompiledModel error: code=<decimal>, message=Failed to invoke the compiled model'
      - 'RuntimeError: LiteRtCreateCompiledModel failed with status <decimal>'
      - 'LiteRtCreateCompiledModel fails for my model (status = <name>).'
unless: [{message: {regex: '[=!]= kLiteRtStatusError|accelerator could not be loaded'}}]
counterexamples: ['RuntimeError: TfLiteInterpreterInvoke failed with status <decimal>']
steps:
  - {do: 'Post the output of `adb logcat -s litert tflite`, which gives the reason.', when: {facts: {os: android}}, unless: {facts: {pasted: logcat}}}
  - {do: 'Post the lines that start with "ERROR:" on standard error, which give the reason.', unless: [{facts: {os: android}}, {context: 'ERROR: '}]}
codes:
  InvalidArgument: {value: 1, means: 'a call was given a null handle, or a buffer or option that does not fit'}
  MemoryAllocationFailure: {value: 2, means: a buffer could not be allocated}
  RuntimeFailure: {value: 3, means: 'the interpreter or an accelerator failed, and only the log says why'}
  MissingInputTensor: {value: 4, means: an input of the signature was given no buffer}
  Unsupported: {value: 5, means: this build or accelerator lacks the feature}
  NotFound: {value: 6, means: 'a file, a signature or a tensor of that name does not exist'}
  WrongVersion:
    value: 8
    means: two of LiteRT's libraries are of different versions
    steps: &release [Take the runtime and its accelerator libraries from one LiteRT release.]
  FileIO: {value: 500, means: the model file could not be read}
  InvalidFlatbuffer: {value: 501, means: the file is not a whole `.tflite` model, steps: [Compare the file's size on the device with the original's.]}
  DynamicLoading:
    value: 502
    means: an accelerator's or a vendor's library could not be loaded
    steps: ['Put the dispatch library and the vendor''s libraries, for this ABI, in the directory that the environment names.']
  Compilation:
    value: 504
    means: the accelerator could not compile the model
    steps: ['Allow the CPU beside the accelerator, so that it takes the operators that are left.']
  UnsupportedRuntimeVersion: {value: 4000, means: the runtime's version does not fit the model or the plugin, steps: *release}
  IncompatibleByteCodeVersion:
    value: 4002
    means: the model was compiled for another version of the vendor's runtime
    steps: [Compile the model with the vendor SDK that the app ships.]
