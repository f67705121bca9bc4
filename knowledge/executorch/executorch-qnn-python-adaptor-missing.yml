id: executorch-qnn-python-adaptor-missing
title: the Qualcomm backend's compiled Python modules are not in the imported package
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No module named ''(executorch\.backends\.qualcomm\.python[\w.]*|PyQnn\w+)'''}
cause: >-
  Lowering to QNN goes through `PyQnnManagerAdaptor`, which is built against the QNN SDK and then copied to
  `backends/qualcomm/python`. The Linux x86-64 wheel includes it since 1.0, but a checkout on Python's path hides that.
steps:
  - do: Import `PyQnnManagerAdaptor` in place of `PyQnnWrapperAdaptor`, which was merged into it in 1.1.
    when: {message: PyQnnWrapperAdaptor, versions: {executorch: ">=1.1"}}
  - do: >-
      Run `backends/qualcomm/scripts/build.sh`, and put the checkout's parent folder on `PYTHONPATH`, so that Python
      finds what it built.
    unless: {message: PyQnnWrapperAdaptor, versions: {executorch: ">=1.1"}}
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends-qualcomm.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/known-issues.md
  - https://github.com/pytorch/executorch/blob/main/setup.py
  - https://github.com/pytorch/executorch/pull/15999
examples:
  - |
    ModuleNotFoundError: No module named 'executorch.backends.qualcomm.python'
