id: iree-gpu-shared-memory-limit
title: a GPU kernel needs more shared memory than the target has
runtime: iree
certainty: symptom
match:
  - message: bytes of shared memory; exceeded the limit of
cause: >-
  The tile sizes chosen for one dispatch, or a temporary buffer that was not tiled, do not fit the target's workgroup
  memory. These are gaps in the compiler's heuristics; the limit is the hardware's, and the model's size is not at fault.
steps:
  - Try the newest IREE release, since tile sizes that overflow shared memory are corrected one pattern at a time.
  - Check that the target flag names your GPU, because the limit comes from it.
  - do: >-
      Attach the failing dispatch, which `--iree-hal-dump-executable-sources-to=FOLDER` writes, with your full command.
    look_further: true
sources:
  - https://github.com/iree-org/iree/issues/22957
  - https://github.com/iree-org/iree/issues/20498
  - https://github.com/iree-org/iree/pull/18184
  - https://github.com/iree-org/iree/pull/23254
examples:
  - |
    model.mlir:5:10: error: 'func.func' op uses 229376 bytes of shared memory; exceeded the limit of 65536 bytes
  - |
    model.mlir:88:12: error: function 'main_dispatch_3_matmul_like_4x1536x32_f32' uses 74896 bytes of shared memory; exceeded the limit of 65536 bytes
counterexamples:
  - |
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 65536.
