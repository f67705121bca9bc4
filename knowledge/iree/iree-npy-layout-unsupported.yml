id: iree-npy-layout-unsupported
title: IREE's tools read only plain, C-ordered `.npy` arrays
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'fortran order arrays not supported|unsupported data type .*; parsing input \W@\S+\.npy'}
cause: >-
  NumPy saves a transposed array in Fortran order without copying it, and has no standard name for types such as `bf16`.
steps:
  - do: Save the array with `np.save(path, np.ascontiguousarray(array))`.
    when: {message: fortran}
  - Write the raw data with `array.tofile`, and name its type yourself, as in `--input=2x4xbf16=@input.bin`.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/tooling/numpy_io.c
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
examples:
  - |
    runtime/src/iree/tooling/numpy_io.c:343: UNIMPLEMENTED; fortran order arrays not supported; parsing input `@input.npy`; parsing function inputs
