id: mlx-metal-compile-failed
title: Metal cannot compile a kernel that MLX builds at run time
runtime: mlx
certainty: symptom
match:
  - message: '[metal::Device] Unable to build metal library from source'
cause: >-
  Reports trace back to a build for a newer macOS, a source build whose embedded headers are broken, or a
  custom kernel in another package.
steps:
  - do: Update macOS, or install MLX again on this Mac; this build was made for a newer Metal version.
    when: {context: {regex: 'invalid value ''metal\d'}}
  - do: Use the released wheels, with `mlx` and `mlx-metal` at one version.
    unless: {context: {regex: 'invalid value ''metal\d'}}
  - do: Post the compiler's first `error:` line; one from a custom kernel belongs with the package that defines it.
    unless: {mentions: {regex: '\d: error:'}}
    look_further: true
sources:
  - https://github.com/ml-explore/mlx/issues/3337
  - https://github.com/ml-explore/mlx-lm/issues/697
  - https://github.com/ml-explore/mlx-lm/issues/784
  - https://github.com/ml-explore/mlx-lm/issues/814
examples:
  - |
    RuntimeError: [metal::Device] Unable to build metal library from source
    error: invalid value 'metal4.0' in '-std=metal4.0'
counterexamples:
  - |
    RuntimeError: [metal::Device] Unable to load function gemv_float32
