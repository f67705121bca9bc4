id: executorch-qnn-numpy-cast
title: the Qualcomm backend's Python adaptor cannot take NumPy 2 arrays
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'Unable to cast Python instance of type <class ''numpy\.ndarray''> to C\+\+ type'}
    frames: [{regex: 'backends[/\\]qualcomm'}]
cause: Reports trace the failing cast in `PyQnnManagerAdaptor` to NumPy 2's changed C interface.
steps:
  - Use Python 3.12 with `pip install "numpy<2"`, and build the Qualcomm backend again.
sources:
  - https://github.com/pytorch/executorch/issues/16557
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/known-issues.md
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/backends/qualcomm/builders/node_visitor.py", line 120, in define_tensor
    RuntimeError: Unable to cast Python instance of type <class 'numpy.ndarray'> to C++ type '?'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/run.py", line 120, in main
    RuntimeError: Unable to cast Python instance of type <class 'numpy.ndarray'> to C++ type '?'
