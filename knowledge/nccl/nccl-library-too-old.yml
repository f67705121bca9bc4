id: nccl-library-too-old
title: the loaded NCCL or RCCL is older than the one this build expects
runtime: nccl
certainty: confirmed
match:
  - message: {regex: 'undefined symbol: nccl[A-Z]\w+'}
cause: >-
  Another package or a system directory supplies an older `libnccl` (on ROCm, `librccl`), which lacks a function that
  the build calls.
steps:
  - >-
    Run `ldd` on the file in the error to see which copy it loads, and remove the older one from the environment or
    `LD_LIBRARY_PATH`.
  - do: Uninstall both `nvidia-nccl-cu11` and `nvidia-nccl-cu12`, which overwrite each other, and reinstall torch.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: rocm}
  - do: Build against the headers of the RCCL that is installed.
    when: {facts: {accelerator: amd}}
sources:
  - https://github.com/pytorch/pytorch/issues/119932
  - https://github.com/NVIDIA/nccl/issues/1784
  - https://github.com/rwth-i6/returnn/issues/1802
examples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
counterexamples:
  - |
    ImportError: libnccl.so.2: cannot open shared object file: No such file or directory
