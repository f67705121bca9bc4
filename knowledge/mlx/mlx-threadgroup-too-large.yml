id: mlx-threadgroup-too-large
title: a kernel asks for more threads than this GPU allows for it
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Thread group size \(\d+\) is greater than\s+the maximum allowed threads per threadgroup|Maximum threads per threadgroup is \d+ but requested'}
  - message: {regex: 'must be <= \d+\. \(kernel threadgroup size limit\)'}
    facts: {runtime: mlx}
cause: The limit depends on the kernel and the chip, and can be below 1,024 on M1 and M2 while newer chips allow it.
steps:
  - Update the package that supplies the kernel; mlx-vlm had this with Qwen3.5 in batched decoding, through 0.6.10.
  - In your own `metal_kernel`, lower `threadgroup` to the maximum that the error gives.
sources:
  - https://github.com/Blaizzy/mlx-vlm/pull/1799
  - https://github.com/ml-explore/mlx/issues/2205
  - https://github.com/ml-explore/mlx-swift/issues/132
examples:
  - |
    ValueError: Thread group size (1024) is greater than  the maximum allowed threads per threadgroup (896).
