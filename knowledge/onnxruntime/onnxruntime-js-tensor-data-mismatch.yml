id: onnxruntime-js-tensor-data-mismatch
title: the array does not fit the tensor's type or dimensions
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Tensor''s size\(\d+\) does not match data length\(\d+\)|A \w+ tensor''s data must be type of'}
cause: >-
  A tensor takes one flat typed array with exactly as many elements as its dimensions. A canvas gives four interleaved
  bytes for each pixel.
steps:
  - do: Drop the alpha channel, and copy the pixels into a `Float32Array` in the model's channel order.
    when: {mentions: {regex: 'getImageData|ImageData|canvas'}}
  - >-
    Pass one flat typed array of the right length: `Float32Array` for `float32`, `BigInt64Array` for `int64`.
sources:
  - https://www.npmjs.com/package/onnxruntime-common
examples:
  - |
    Error: Tensor's size(150528) does not match data length(200704).
