id: onnxruntime-executable-stack
title: this ONNX Runtime build asks for an executable stack, which glibc 2.41 and later refuse
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'onnxruntime\S*: cannot enable executable stack'}
cause: >-
  The library was linked without `-z noexecstack`. Older glibc made the stack executable while loading it, so the error
  appears after a system or base image upgrade.
steps:
  - do: Upgrade the `onnxruntime` wheel to 1.17 or later, which does not ask for an executable stack.
    when: {message: onnxruntime_pybind11_state, versions: {onnxruntime: "<1.17"}}
  - Clear the flag with `patchelf --clear-execstack` on the library that the error names.
  - do: Link with `-Wl,-z,noexecstack`.
    when: {facts: {install: source}}
  - Use a base image with an older glibc, such as Debian 12.
sources:
  - https://github.com/microsoft/onnxruntime/issues/24911
  - https://github.com/microsoft/onnxruntime/pull/27377
  - https://github.com/conda-forge/jaxlib-feedstock/issues/310
examples:
  - |
    ImportError: /venv/lib/python3.11/site-packages/onnxruntime/capi/onnxruntime_pybind11_state.so: cannot enable executable stack as shared object requires: Invalid argument
counterexamples:
  - |
    ImportError: libwidget.so: cannot enable executable stack as shared object requires: Invalid argument
