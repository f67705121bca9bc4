id: litert-tensor-view-held
title: a NumPy view of the interpreter's memory is still alive when it runs
runtime: litert
certainty: confirmed
match:
  - message: There is at least 1 reference to internal data
cause: >-
  `invoke` and `allocate_tensors` may move the interpreter's buffers, so they refuse while anything else
  refers to them. Another thread that is inside the same interpreter counts too.
steps:
  - Read results with `get_tensor`, which copies, and keep no array that came from `tensor()`.
  - Give each thread its own interpreter.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter.py
examples:
  - |
    RuntimeError: There is at least 1 reference to internal data
          in the interpreter in the form of a numpy array or slice. Be sure to
          only hold the function returned from tensor() if you are using raw
          data access.
counterexamples:
  - |
    RuntimeError: Invoke called on model that is not ready.
