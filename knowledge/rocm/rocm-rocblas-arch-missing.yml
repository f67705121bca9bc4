id: rocm-rocblas-arch-missing
title: this rocBLAS ships no kernels for the GPU's architecture
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'Cannot read .*TensileLibrary.* for GPU arch ?: ?(?P<arch>gfx\w+)'}
  - message: {regex: 'Cannot read .*TensileLibrary'}
    context: {regex: 'for\sGPU\sarch|List of available TensileLibrary Files'}
  # Older releases, as bundled in PyTorch's wheels, do not name the architecture.
  - message: {regex: 'Cannot read \S*/torch/lib/rocblas/library/TensileLibrary\.dat'}
unless:
  - context: directory_iterator  # the whole directory is missing
cause: >-
  The rocBLAS in use, the system's or the one bundled in a wheel, ships no kernels for this AMD GPU.
steps:
  - do: >-
      Hide the integrated GPU with `HIP_VISIBLE_DEVICES`, unless you mean to use it: the missing target is that GPU's.
    when: {message: {regex: 'gfx(90c|103[5-7]|1103)\b'}, facts: {gpus: several}}
  - do: >-
      Try `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which uses the kernels of the same family. It often works, but is
      unsupported.
    when:
      - message: {regex: 'arch ?: ?gfx103[1-6]'}
      - mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - message: {regex: 'arch ?: ?gfx(9|1[12])'}
      - mentions: {regex: '(?i)Name: +gfx1[12]\d\d|\bRX ?[79]\d[05-7]0'}  # the gfx103x is then an integrated GPU
  - do: >-
      Try `HSA_OVERRIDE_GFX_VERSION=11.0.0`, which uses the kernels of the same family. It often works, but is
      unsupported.
    when:
      - message: {regex: 'arch ?: ?gfx110[1-3]'}
      - mentions: {regex: '(?i)\bRX ?7[6-8]00'}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - message: {regex: 'arch ?: ?gfx(9|10)'}
  - >-
    Use a build whose rocBLAS lists your `gfx` target (an earlier release may), or compile rocBLAS for it with
    `./install.sh -a TARGET`.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/rocBLAS/issues/1331
  - https://github.com/ROCm/legacy-rocm-build/issues/2719
  - https://github.com/pytorch/pytorch/issues/179865
  - https://github.com/ROCm/rocBLAS/issues/1339
  - https://github.com/ROCm/ROCm/issues/2914
  - https://github.com/ROCm/ROCm/issues/3840
  - https://github.com/ROCm/ROCm/issues/4625
examples:
  - |
    rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1032
     List of available TensileLibrary Files :
    "/opt/rocm/lib/rocblas/library/TensileLibrary_lazy_gfx1030.dat"
    Aborted (core dumped)
  - |
    rocBLAS error: Cannot read C:\app\rocblas\library\TensileLibrary.dat: No such file or directory for GPU arch : gfx1036
  - |
    rocBLAS error: Cannot read /home/user/app/venv/lib/python3.11/site-packages/torch/lib/rocblas/library/TensileLibrary.dat: No such file or directory
counterexamples:
  - |
    rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek
variants:
  - when:
      - message: {regex: 'GPU arch ?: ?gfx9(08|0a|4\d|5\d)'}
    title: this rocBLAS did not find its kernels for an Instinct GPU
    steps:
      - >-
        Look for files named for `{arch}` elsewhere in the same installation, and point `ROCBLAS_TENSILE_LIBPATH` at
        their folder.
      - >-
        Use another release, or compile rocBLAS with `./install.sh -a TARGET`: this package may have been built without
        them.
    sources:
      - https://github.com/ROCm/TheRock/issues/5179
      - https://github.com/ROCm/rocBLAS/issues/1267
    examples:
      - |
        rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx90a
