id: iree-npy-layout-unsupported
title: IREE's tools read only plain, C-ordered `.npy` arrays
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'fortran order arrays not supported|unsupported data type .*; parsing input \W@\S+\.npy'}
cause: >-
  NumPy saves a transposed array in Fortran order without copying it. Arrays of strings, dates or Python objects have
  no element type in IREE.
steps:
  - do: Save the array with `np.save(path, np.ascontiguousarray(array))`.
    when: {message: fortran}
  - do: Convert the array to a numeric type before saving it, as in `array.astype("float32")`.
    when: {message: unsupported data type}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/tooling/numpy_io.c
examples:
  - |
    runtime/src/iree/tooling/numpy_io.c:343: UNIMPLEMENTED; fortran order arrays not supported; parsing input `@input.npy`; parsing function inputs
  - |
    runtime/src/iree/tooling/numpy_io.c:231: UNIMPLEMENTED; unsupported data type O; parsing input `@input.npy`; parsing function inputs
