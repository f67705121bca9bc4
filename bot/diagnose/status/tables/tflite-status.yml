runtime: litert
prefix: kTfLite
heading: Status `<decimal>`
cause: The interpreter returns only a `TfLiteStatus`, and gives the reason to its error reporter.
sources: [https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/c/c_api_types.h]
named: '<name>\b'
wordings:
  - message: '<name>\b|\bTfLiteStatus[:= (]{1,3}<decimal>\b|\b(?:TfLiteInterpreter\w+|AllocateTensors|ModifyGraphWithDelegate)(?:\(\))? (?:failed with|returned)(?: status| code)?:? <decimal>\b'
    examples:
      - 'With my model, Invoke() returns <name>.'
      - 'RuntimeError: TfLiteInterpreterInvoke failed with status <decimal>'
unless: [{message: {regex: '[=!]= kTfLite[^O]'}}]
counterexamples: ['RuntimeError: the request failed with status <decimal>']
steps:
  - {do: 'Post the output of `adb logcat -s tflite`, which gives the reason.', when: {facts: {os: android}}, unless: {facts: {pasted: logcat}}}
  - {do: 'Post the lines that start with "ERROR:" on standard error, which give the reason.', unless: [{facts: {os: android}}, {context: 'ERROR: '}]}
codes:
  Error: {value: 1, means: 'the interpreter failed, and only its log says why'}
  DelegateError:
    value: 2
    means: the delegate failed, and the interpreter was restored without it
    steps: ['Run without the delegate, to see whether the model itself works.']
  ApplicationError:
    value: 3
    means: the delegate does not fit the runtime or the graph's state
    steps: ['Apply one delegate only, before allocating tensors, to a model with static shapes.']
  DelegateDataNotFound: {value: 4, means: the delegate's cache has no entry for this model}
  DelegateDataWriteError:
    value: 5
    means: the delegate could not write its cache
    steps: [Give it a serialization directory that exists and that the app may write to.]
  DelegateDataReadError: {value: 6, means: the delegate could not read its cache, steps: [Empty its serialization directory.]}
  UnresolvedOps:
    value: 7
    means: the model has operators that this runtime does not register
    steps: ['Link the Select TF ops library, or register the model''s custom operators.']
  Cancelled: {value: 8, means: the app cancelled the invocation}
