id: onnxruntime-input-not-numpy
title: an input is a framework's tensor or a scalar, not a NumPy array
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Input must be a list of dictionaries or a single numpy array for input|Unable to handle object of type <class ''(torch|tensorflow)'}
cause: >-
  For a tensor, `run` takes only a NumPy array, nested lists or an `OrtValue`.
steps:
  - Pass `tensor.detach().cpu().numpy()`, or ask the tokenizer for `return_tensors="np"`.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/python/onnxruntime_pybind_mlvalue.cc
examples:
  - |
    RuntimeError: Input must be a list of dictionaries or a single numpy array for input 'input_ids'.
