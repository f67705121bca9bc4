id: pytorch-mkl-ijit-symbol
title: this PyTorch build needs an MKL older than 2024.1
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'undefined symbol: iJIT_\w+'}
cause: >-
  This PyTorch build links MKL dynamically and needs a symbol that MKL dropped in 2024.1.
steps:
  - Pin `mkl=2024.0` in the conda environment (oneAPI 2024.0 for the Intel GPU builds).
  - Install PyTorch's pip wheel in place of this build.
sources:
  - https://github.com/pytorch/pytorch/issues/123097
  - https://github.com/samgoldman97/mist/pull/12
  - https://github.com/agentmorris/MegaDetector/issues/127
  - https://github.com/intel/ipex-llm/issues/12141
  - https://github.com/stonewiseAIDrugDesign/Lingo3DMol/issues/4
examples:
  - |
    ImportError: /home/user/miniconda3/envs/app/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent
counterexamples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
