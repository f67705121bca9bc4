id: executorch-xnnpack-weights-cache-alignment
title: the XNNPACK weights cache overruns its buffer on Android
runtime: executorch
certainty: confirmed
match:
  - frames: [create_fully_connected_nc, XNNCompiler::compileModel]
    context: SEGV_ACCERR
  # ndk-stack drops the signal line, but keeps the memset that logcat may omit.
  - frames: [memset_aarch64, create_fully_connected_nc, {regex: 'XNNCompiler::compileModel|executorch'}]
  - frames: [{regex: 'create_fully_connected_nc.*executorch'}]
    context: SEGV_ACCERR
  - frames: [memset_aarch64, xnn_create_, XNNCompiler::compileModel]
    context: SEGV_ACCERR
unless:
  - frames: [look_up_or_insert]
  - frames: [{regex: 'xnn_invoke_runtime|xnn_pack_'}]
  - message: SEGV_MAPERR
cause: >-
  The cache aligned its buffer with signed arithmetic, and Android's tagged pointers are negative as
  signed values. The start moved too far, and the packed weights ran past the end of the allocation.
steps:
  - Turn the cache off with `-DEXECUTORCH_XNNPACK_ENABLE_WEIGHT_CACHE=OFF` in a source build of the older version.
fixed_in: {executorch: 1.0.0rc3}
labels: ["module: xnnpack"]
sources:
  - https://github.com/pytorch/executorch/issues/14831
  - https://github.com/pytorch/executorch/pull/15039
examples:
  - |
    Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a10200000 in tid 4120 (Thread-2), pid 4100 (com.example.app)
      #01 pc 00000000003e1000  /data/app/com.example.app/lib/arm64/libexecutorch.so (create_fully_connected_nc+952)
      #02 pc 00000000003e2000  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+468)
      #03 pc 0000000000341000  /data/app/com.example.app/lib/arm64/libexecutorch.so (executorch::backends::xnnpack::delegate::XNNCompiler::compileModel+1200)
  - |
    ********** Crash dump: **********
    #00 0x0000000000061000 /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+212)
    #01 0x00000000003e1000 /data/app/com.example.app/lib/arm64/libexecutorch.so (create_fully_connected_nc+952)
    #02 0x0000000000341000 /data/app/com.example.app/lib/arm64/libexecutorch.so (executorch::backends::xnnpack::delegate::XNNCompiler::compileModel+1200)
counterexamples:
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 4120 (Thread-2), pid 4100 (com.example.app)
      #00 pc 0000000000060000  /apex/com.android.runtime/lib64/bionic/libc.so (__memcmp_aarch64+12)
      #01 pc 0000000000361000  /data/app/com.example.app/lib/arm64/libexecutorch.so (XNNWeightsCache::look_up_or_insert+92)
      #02 pc 00000000003e1000  /data/app/com.example.app/lib/arm64/libexecutorch.so (create_fully_connected_nc+1020)
  - |
    Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7a10200000 in tid 4120 (Thread-2), pid 4100 (com.example.app)
      #00 pc 0000000000401000  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_compute_gemm+112)
      #01 pc 00000000003a1000  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_invoke_runtime+180)
  - |
    Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7a10200000 in tid 4120 (Thread-2), pid 4100 (com.example.app)
      #00 pc 0000000000411000  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_pack_f32_gemm_goi_w+220)
      #01 pc 00000000003e1000  /data/app/com.example.app/lib/arm64/libexecutorch.so (create_fully_connected_nc+700)
      #02 pc 0000000000341000  /data/app/com.example.app/lib/arm64/libexecutorch.so (torch::executor::xnnpack::delegate::XNNCompiler::compileModel+900)
