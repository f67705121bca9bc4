id: onnxruntime-musl
title: ONNX Runtime's published binaries need glibc, and this system (such as Alpine) has musl
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Error loading shared library ld-linux\S+ No such file or directory \(needed by \S*onnxruntime|Error relocating \S*onnxruntime\S*: __\w+: symbol not found'}
cause: There are no packages for musl. The `gcompat` layer lacks functions that the library needs.
steps:
  - Use a glibc base image, such as a Debian `-slim` one; adding `gcompat` is not enough.
  - Build ONNX Runtime from source on the musl system.
sources:
  - https://github.com/microsoft/onnxruntime/issues/12439
  - https://github.com/microsoft/onnxruntime/issues/22539
  - https://github.com/IrosTheBeggar/mStream/pull/718
examples:
  - |
    java.lang.UnsatisfiedLinkError: Error relocating /tmp/onnxruntime-java1/libonnxruntime.so: __memcpy_chk: symbol not found
  - |
    Error: Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /srv/node_modules/onnxruntime-node/bin/napi-v3/linux/x64/libonnxruntime.so.1)
        at Module.load (node:internal/modules/cjs/loader:1100:32)
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: Error relocating /tmp/libwidget.so: __memcpy_chk: symbol not found
