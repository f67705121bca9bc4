# 0, the generic code, says nothing, and 2 and the negative codes are not documented.
runtime: coreml
prefix: MLModelError
heading: Core ML code `<decimal>`
cause: The code is an `MLModelError`. The error's `userInfo` usually holds the reason.
sources: [https://developer.apple.com/documentation/coreml/mlmodelerror-swift.struct/code]
named: '<name>\b|Code=<decimal> "[^(]'
quiet_if_named: true
wordings:
  - message: 'com\.apple\.CoreML (?:Code=|error )<decimal>\b|<name>\b'
    examples:
      - 'Error Domain=com.apple.CoreML Code=<decimal> "(null)"'
      - "The operation couldn't be completed. (com.apple.CoreML error <decimal>.)"
counterexamples: ['Error Domain=NSCocoaErrorDomain Code=<decimal> "(null)"']
steps:
  - {do: 'Print the whole error, not its `localizedDescription`, and post it.', unless: {context: 'UserInfo='}}
codes:
  FeatureType:
    value: 1
    means: an input is not of the type that the model declares
    steps: [Compare each input with the model's `modelDescription.inputDescriptionsByName`.]
  IO:
    value: 3
    means: a model file could not be read or written
    steps: ['Check that the URL is that of a whole, compiled `.mlmodelc` folder.']
  CustomLayer:
    value: 4
    means: a custom layer is missing or failed
    steps: ['Link the layer''s class into the app, under the `@objc` name that the model gives.']
  CustomModel:
    value: 5
    means: a custom model's class is missing or failed
    steps: ['Link that class into the app, under the `@objc` name that the model gives.']
  Update: {value: 6, means: training on the device failed}
  Parameters: {value: 7, means: the app asked for a parameter that the model does not have}
  ModelDecryptionKeyFetch:
    value: 8
    means: the key of an encrypted model could not be downloaded
    steps: ['Load the model once while the device is online, with the asynchronous `load`.']
  ModelDecryption:
    value: 9
    means: an encrypted model could not be decrypted
    steps: [Encrypt it with a key of the team that signs the app.]
