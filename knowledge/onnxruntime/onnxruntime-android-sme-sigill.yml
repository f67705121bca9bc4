id: onnxruntime-android-sme-sigill
title: ONNX Runtime runs SME2 kernels on a processor that has only SME1
runtime: onnxruntime
certainty: confirmed
match:
  # The signal alone has many causes, so the chip, the version or the offsets of the 1.23.2 build must be there.
  - context: [{regex: 'pc (0x)?0*766968\s.*libonnxruntime\.so'}, {regex: 'pc (0x)?0*11ae478\s'}]
  - type: SIGILL
    context: {any: [ILL_ILLOPC, libonnxruntime]}
    mentions: [{regex: '(?i)\bSM88(50|45)|\b8 ?(elite )?gen ?5'}, {regex: '(?i)onnx'}]
  - frames: [libonnxruntime.so]
    context: ILL_ILLOPC
    mentions: {regex: '\b1\.(23\.\d|24\.[0-3])\b'}
  - frames: [libonnxruntime.so]
    context: [ILL_ILLOPC, 43c64ac553541aa9efc66aea29478734a85ad091]
  - message: ILL_ILLOPC
    mentions: {regex: '(?i)onnx ?runtime\D{0,80}1\.23\.\d'}
unless:
  - context: {regex: "ABI: '(arm|x86|x86_64)'|/lib/arm/|armeabi_v7a\\.apk"}
cause: >-
  From 1.23 to early 1.24, KleidiAI kernels that use SME2 instructions were chosen on the Snapdragon 8 Elite Gen 5
  (SM8850) and the SM8845, which lack them.
steps:
  - do: Upgrade ONNX Runtime to 1.24.4 or later, which a downstream report names as fixed.
    unless: {versions: {onnxruntime: ">=1.24.4"}}
  - Build ONNX Runtime with `--no_kleidiai`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/26377
  - https://github.com/microsoft/onnxruntime/pull/26399
  - https://github.com/microsoft/onnxruntime/issues/27884
  - https://github.com/microsoft/onnxruntime/issues/27282
  - https://github.com/k2-fsa/sherpa-onnx/issues/3490
examples:
  - |
    backtrace:
      #00  pc 0x0000000000766968  /data/app/com.example.app/lib/arm64/libonnxruntime.so
      #01  pc 0x00000000011ae478  /data/app/com.example.app/lib/arm64/libonnxruntime.so
  - |
    SoC: SM8850
    F libc    : Fatal signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x7133a306c8 in tid 4121 (worker), pid 4100 (com.example.app)
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 00000000007512c8  /data/app/com.example.app/lib/arm64/libonnxruntime.so
counterexamples:
  - |
    SoC: MSM8998, onnxruntime 1.15.1
    F libc    : Fatal signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x6f1d9217fc in tid 4121 (worker), pid 4100 (com.example.app)
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 00000000009217fc  /data/app/com.example.app/lib/arm64/libonnxruntime.so
