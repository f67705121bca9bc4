id: triton-ptxas-unknown-gpu
title: Triton's bundled `ptxas` does not know this GPU
runtime: triton
certainty: confirmed
match:
  - message: {regex: '(?i)ptxas|PTX codegen error'}
    context: [{regex: 'Value .sm_\w+. is not defined for option .gpu-name'}, {regex: '(?i)triton'}]
unless:
  - facts: {accelerator: amd}
cause: >-
  Triton ships its own `ptxas`, and this one predates the GPU's architecture.
steps:
  - Set `TRITON_PTXAS_PATH` to the `ptxas` of a CUDA toolkit that supports the GPU, such as `/usr/local/cuda/bin/ptxas`.
  - Move to a newer PyTorch and Triton.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    triton.runtime.errors.PTXASError: PTXAS error: Internal Triton PTX codegen error
    `ptxas` stderr:
    ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'
counterexamples:
  - |
    triton.runtime.errors.PTXASError: PTXAS error: Internal Triton PTX codegen error
    `ptxas` stderr:
    ptxas fatal   : Ptx assembly aborted due to errors
