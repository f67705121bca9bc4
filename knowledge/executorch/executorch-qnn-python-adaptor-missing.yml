id: executorch-qnn-python-adaptor-missing
title: the Qualcomm backend's compiled Python modules are not in the imported package
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No module named ''(executorch\.backends\.qualcomm\.python[\w.]*|PyQnn\w+)'''}
cause: >-
  Lowering to QNN goes through `PyQnnManagerAdaptor`, which is built against the QNN SDK and then copied to
  `backends/qualcomm/python`.
steps:
  - >-
    Run `backends/qualcomm/scripts/build.sh`, and put the checkout's parent folder on `PYTHONPATH`, so that Python
    finds what it built.
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends-qualcomm.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/known-issues.md
examples:
  - |
    ModuleNotFoundError: No module named 'executorch.backends.qualcomm.python'
