id: onnxruntime-armv7-cse-sigbus
title: ONNX Runtime reads unaligned data on 32-bit ARM, probably while optimising the graph
runtime: onnxruntime
certainty: confirmed
match:
  - frames: [GetTensorAttributeHash]
  - frames: [onnxruntime::UpdateHash]
    context: {any: [SIGBUS, BUS_ADRALN]}
  # Release builds are stripped.
  - frames: [libonnxruntime.so]
    context: {any: [BUS_ADRALN, 'SIGBUS: illegal alignment']}
  - message: BUS_ADRALN
    mentions: [{regex: '(?i)onnx'}, {regex: '(?i)create_?session'}]
unless:
  - context: {regex: "ABI: 'arm64'|/lib/arm64|arm64_v8a\\.apk"}
  - frames: [{regex: 'OrtSession[._]run|Session::Run|OrtApis::Run'}]
  # Reports from 2020 and 2021 are of other unaligned reads.
  - mentions: {regex: '(?i)onnx ?runtime version\W{1,20}v?(0|1\.\d)\.\d'}
cause: >-
  The common-subexpression optimiser reads a one-element tensor attribute straight from protobuf bytes that may be
  unaligned, which ARMv7 does not allow. In a stripped trace this is the probable cause, not a certain one.
steps:
  - Turn graph optimisation off on 32-bit ARM (`ORT_DISABLE_ALL`; `OptLevel.NO_OPT` in Java).
  - do: Ship `arm64-v8a` libraries for the devices that can run them.
    when: {facts: {os: android}}
  - do: Try ONNX Runtime 1.25 or later, which changed the function that makes this read.
    unless: {versions: {onnxruntime: ">=1.25"}}
sources:
  - https://github.com/microsoft/onnxruntime/pull/27312
  - https://github.com/microsoft/onnxruntime/issues/27311
  - https://github.com/microsoft/onnxruntime/issues/26323
  - https://github.com/keyur2maru/vad/pull/23
  - https://github.com/k2-fsa/sherpa-onnx/issues/3508
examples:
  - |
    F libc    : Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0x9b3a5a01 in tid 4121 (worker), pid 4100 (com.example.app)
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 003bac9e  /data/app/com.example.app/lib/arm/libonnxruntime.so
    F DEBUG   :       #01 pc 003b89f3  /data/app/com.example.app/lib/arm/libonnxruntime.so
counterexamples:
  - |
    F libc    : Fatal signal 7 (SIGBUS), code 2 (BUS_ADRERR), fault addr 0x9b3a5000 in tid 4121 (worker), pid 4100 (com.example.app)
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 003bac9e  /data/app/com.example.app/lib/arm/libonnxruntime.so
  - |
    ONNX Runtime version: 1.3.0
    F libc    : Fatal signal 7 (SIGBUS), code 1 (BUS_ADRALN), fault addr 0xb71cf8a1 in tid 4121 (app), pid 4121 (app)
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 00069a78  /data/local/tmp/libonnxruntime.so
