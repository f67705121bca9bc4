runtime: executorch
prefix: ETCoreMLError
heading: Code `<decimal>`
cause: The code is from ExecuTorch's Core ML backend, which numbers its errors apart from Core ML and from the runtime.
sources: [https://github.com/pytorch/executorch/blob/main/backends/apple/coreml/runtime/delegate/ETCoreMLLogging.h]
named: '<name>|NSLocalizedDescription ?='
quiet_if_named: true
wordings:
  - message: 'com\.apple\.executorchcoreml (?:Code=|error )<decimal>\b'
    examples: ['Error Domain=com.apple.executorchcoreml Code=<decimal> "(null)"']
counterexamples: ['Error Domain=com.apple.CoreML Code=<decimal> "(null)"']
codes:
  CorruptedData:
    value: 1
    means: the backend cannot parse its part of the `.pte`
    steps: &export [Export the model with the ExecuTorch release that the app runs.]
  CorruptedMetadata: {value: 2, means: the `.pte` lacks the metadata that the backend reads, steps: *export}
  CorruptedModel: {value: 3, means: the Core ML model in the `.pte` is missing or damaged, steps: *export}
  BrokenModel:
    value: 4
    means: the Core ML model does not fit the inputs and outputs that it was given
    steps: ['Compare the inputs'' number, dtypes and shapes with the example inputs of the export.']
  CompilationFailed:
    value: 5
    means: Core ML could not compile the model on the device
    steps: [Export with a `minimum_deployment_target` no newer than the device's OS.]
  ModelCompilationNotSupported:
    value: 6
    means: this platform cannot compile Core ML models
    steps: ['Export with the model type `COMPILED_MODEL`, which compiles ahead of time.']
  ModelSaveFailed: {value: 8, means: the backend could not write the model to disk, steps: &disk [Check the device's free storage.]}
  ModelCacheCreationFailed: {value: 9, means: the backend could not create its cache on disk, steps: *disk}
