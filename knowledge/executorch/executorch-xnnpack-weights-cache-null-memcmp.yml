id: executorch-xnnpack-weights-cache-null-memcmp
title: the XNNPACK weights cache passes a null pointer to memcmp while loading
runtime: executorch
certainty: confirmed
match:
  - frames: [memcmp, XNNWeightsCache::look_up_or_insert]
  - frames: [XNNWeightsCache::look_up_or_insert]
    context: {regex: 'fault addr (0x)?0+\b|null pointer dereference'}
  - frames: [memcmp, {regex: 'look_up_or_insert.*executorch'}]
cause: >-
  XNNPACK can call the weights cache with a null data pointer when the entry is already cached, and
  ExecuTorch passed that pointer to `memcmp`.
steps:
  - Turn the cache off with `-DEXECUTORCH_XNNPACK_ENABLE_WEIGHT_CACHE=OFF` in a source build of the older version.
fixed_in: {executorch: 1.3.0}
labels: ["module: xnnpack"]
sources:
  - https://github.com/pytorch/executorch/pull/18295
  - https://github.com/pytorch/executorch/issues/18946
  - https://github.com/pytorch/executorch/issues/17669
  - https://github.com/pytorch/executorch/issues/16241
  - https://github.com/pytorch/executorch/pull/16242
examples:
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 5210 (Thread-3), pid 5180 (com.example.app)
      #00 pc 0000000000060000  /apex/com.android.runtime/lib64/bionic/libc.so (__memcmp_aarch64+12)
      #01 pc 0000000000361000  /data/app/com.example.app/lib/arm64/libexecutorch.so (executorch::backends::xnnpack::delegate::XNNWeightsCache::look_up_or_insert+92)
      #02 pc 0000000000401000  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_create_convolution2d_nhwc_f32+452)
counterexamples:
  - |
    Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a10200000 in tid 4120 (Thread-2), pid 4100 (com.example.app)
      #00 pc 0000000000061000  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+212)
      #01 pc 00000000003e1000  /data/app/com.example.app/lib/arm64/libexecutorch.so (create_fully_connected_nc+952)
