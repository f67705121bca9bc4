id: pytorch-nvjitlink-shadowed
title: an older system libnvJitLink hides the one that came with PyTorch
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: '(undefined symbol:|symbol) _*nvJitLink\w+'}
cause: >-
  An older CUDA toolkit on `LD_LIBRARY_PATH` supplies `libnvJitLink` in place of the newer copy that came with the
  torch wheel.
steps:
  - >-
    Remove the system CUDA directory from `LD_LIBRARY_PATH`, or put the environment's
    `site-packages/nvidia/nvjitlink/lib` in front of it.
sources:
  - https://github.com/pytorch/pytorch/pull/141063
  - https://github.com/pytorch/pytorch/issues/111469
  - https://github.com/pytorch/pytorch/issues/134929
  - https://github.com/pytorch/pytorch/issues/152783
examples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/nvidia/cusparse/lib/libcusparse.so.12: symbol __nvJitLinkComplete_12_4 version libnvJitLink.so.12 not defined in file libnvJitLink.so.12 with link time reference
counterexamples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent
