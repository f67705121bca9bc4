id: onnxruntime-external-data-missing
title: the model keeps its weights in a separate file, which was not found
runtime: onnxruntime
certainty: confirmed
match:
  - message: External data path does not exist
  - message: {regex: "should be stored in \\S+ but it doesn't exist or is not accessible"}
  - message: {regex: 'Deserialize tensor \S+ failed\. ?(open file|GetFileLength|GetFileSizeEx|Failed to load external data file)'}
  - message: {regex: '(cannot get file size|file_size): .*\.onnx[._]data'}
cause: >-
  A large model is saved as a small `.onnx` file that names its data files by relative path. They are looked for beside
  the model, which a session made from bytes cannot locate.
steps:
  - do: Pass the data file in the `externalData` session option, with `path` exactly as the model names it.
    when: [{facts: {os: web}}, {message: {regex: 'preloaded files|MountedFiles'}}]
  - do: >-
      Put the data file beside the model under its original name, and create the session from the model's path, not from
      bytes.
    unless: [{facts: {os: web}}, {message: {regex: 'preloaded files|MountedFiles'}}]
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/6696
  - https://github.com/microsoft/onnxruntime/issues/5329
  - https://github.com/microsoft/onnxruntime/issues/19739
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : External data path validation failed for initializer: fc.weight. Error: tensorprotoutils.cc:619 ValidateExternalDataPathFromDir External data path does not exist: "/home/user/app/model.onnx.data"
  - |
    Error: Can't create a session. ERROR_CODE: 1, ERROR_MESSAGE: Deserialize tensor fc.weight failed.Failed to load external data file "model.onnx_data", error: File not found in preloaded files.
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Deserialize tensor fc.weight failed.tensorprotoutils.cc:637 TensorProtoToTensor External initializer: fc.weight offset: 0 size to read: 4096 given file_length: 1024 are out of bounds or can not be read in full.
