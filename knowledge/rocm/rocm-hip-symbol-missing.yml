id: rocm-hip-symbol-missing
title: a library needs a HIP function that the loaded libraries do not have
runtime: rocm
certainty: confirmed
match:
  - message: {regex: '\.so[.\d]*: undefined symbol: (hip[A-Z]\w+|_ZN8hip_impl\w+)'}
    context: {regex: '(site|dist)-packages/'}
cause: >-
  Usually the file was built for another ROCm release, whose HIP runtime has this function. A wheel is built against one
  release, and upgrading ROCm does not replace it.
steps:
  - Install the package's build for your ROCm release, or go back to the ROCm that it was built for.
  - >-
    Remove any old copy at the path in the error, as under `~/.local`. `ldd` on the file shows which HIP runtime it
    loads.
sources:
  - https://github.com/ROCm/ROCm/issues/764
  - https://github.com/ROCm/ROCm/issues/351
examples:
  - |
    ImportError: /opt/venv/lib/python3.11/site-packages/tensorflow/libtensorflow_framework.so.2: undefined symbol: hipModuleGetGlobal
counterexamples:
  - |
    ImportError: /opt/venv/lib/python3.11/site-packages/nova/_C.so: undefined symbol: hipblasLtMatmul
