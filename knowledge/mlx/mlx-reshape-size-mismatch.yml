id: mlx-reshape-size-mismatch
title: an MLX array's element count does not fit the shape that was asked for
runtime: mlx
certainty: symptom
match:
  - message: '[reshape] Cannot reshape array of size'
  # Apple's crash reports leave the exception's text out.
  - frames: [__cxa_throw, {regex: 'mlx::core::(reshape|Reshape::output_shape)\b'}]
  - frames: [{regex: 'mlx::core::reshape\b'}, mlx_reshape]
unless:
  - message: Cannot infer the shape of an empty array
  # A negative size is an overflow, in arrays of 2^31 elements or more.
  - message: {regex: 'of size -\d|into shape \(-\d\d'}
cause: >-
  Reports of this error trace back to unrelated things, such as an unsupported quantization, a KV-cache
  option or mismatched model shards. Indexing reshapes internally, so the call may not be in your code.
steps:
  - do: Retry without KV-cache quantization or a draft model.
    when: {mentions: {regex: '(?i)kv.bits|kv.cache.quant|draft.model'}}
  - do: Check the shape and index just before the failing subscript; indexing reshapes internally.
    when: {facts: {language: swift}}
  - do: Check that this library version supports the model's weights and quantization.
    look_further: true
sources:
  - https://github.com/ml-explore/mlx-swift/issues/82
  - https://github.com/jundot/omlx/issues/1155
  - https://github.com/jundot/omlx/issues/1769
  - https://github.com/Blaizzy/mlx-vlm/issues/1740
  - https://github.com/mzbac/mlx_sharding/issues/5
examples:
  - |
    ValueError: [reshape] Cannot reshape array of size 1024 into shape (1,8,256).
  - |
    Thread 3 Crashed:
    0   libc++abi.dylib   0x1f1a012f4 __cxa_throw + 92
    1   App               0x100e21a10 mlx::core::reshape(mlx::core::array const&, std::__1::vector<int>, mlx::core::Stream) + 1420
    2   App               0x100d10b24 mlx_reshape + 132
counterexamples:
  - |
    ValueError: cannot reshape array of size 1024 into shape (1,8,256)
  - |
    ValueError: [reshape] Cannot infer the shape of an empty array
  - |
    ValueError: [reshape] Cannot reshape array of size 2147483648 into shape (-2147483648).
