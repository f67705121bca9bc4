id: litert-nnapi-failed
title: NNAPI could not run the model on this device
runtime: litert
certainty: symptom
match:
  - message: {regex: 'NN API returned error|\(TfLiteNnapiDelegate\) failed to (prepare|invoke)|NNAPI SL driver did not|Could not find the specified NNAPI accelerator'}
cause: NNAPI hands the model to a vendor's driver, and what each accepts differs by device.
steps:
  - Run the model without NNAPI, on the CPU or with the GPU delegate.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/delegates/nnapi.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/delegates/nnapi/nnapi_delegate.cc
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: NN API returned error ANEURALNETWORKS_BAD_DATA at line 1131 while adding operation.
