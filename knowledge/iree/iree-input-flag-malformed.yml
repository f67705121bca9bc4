id: iree-input-flag-malformed
title: an input on the command line does not match its own shape and type
runtime: iree
certainty: confirmed
match:
  - message: {regex: '(input data string underflow|output data overflow|end-of-file encountered during read|invalid tensor specification|only numpy \(\.npy\) files are supported|out of range bit count|unhandled element type).*; parsing (input|value|function inputs)'}
cause: >-
  An input is `SHAPExTYPE=VALUES`, with one value or all of them. A `.bin` file is raw data of exactly that size, and
  only a `.npy` file carries its own shape.
steps:
  - do: >-
      Make the file exactly the element count times the element size; `array.astype("float32").tofile(...)` writes such
      data for `f32`.
    when: {message: end-of-file}
  - >-
    Write the input as `--input=2x2xf32=1,2,3,4` with every value, as `--input=2x2xf32=0` with one, or as
    `--input=@array.npy`.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/tooling/function_io.c
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/hal/string_util.c
examples:
  - |
    runtime/src/iree/hal/string_util.c:726: OUT_OF_RANGE; input data string underflow: dst_i=2 < element_capacity=4; parsing input `4xf32=1,2`; parsing function inputs
counterexamples:
  - |
    runtime/src/iree/io/stdio_stream.c:360: OUT_OF_RANGE; end-of-file encountered during read; loading parameter file 'weights.irpa'
