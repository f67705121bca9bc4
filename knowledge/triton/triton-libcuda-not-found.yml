id: triton-libcuda-not-found
title: Triton cannot find `libcuda.so` to link against
runtime: triton
certainty: confirmed
match:
  - message: libcuda.so cannot found
  - message: [returned non-zero exit status, {regex: 'cuda_utils|__triton_launcher'}]
    context: {regex: 'cannot find -l(cuda|:libcuda\.so\.1)\b'}
cause: >-
  Triton links a small module against the NVIDIA driver's library at run time. The loader's cache is stale, or only
  `libcuda.so.1` exists, without the `libcuda.so` link.
steps:
  - do: Run `sudo ldconfig`, which refreshes the loader's cache.
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: >-
      Make a `libcuda.so` symlink beside the `libcuda.so.1` that `ldconfig -p` shows, or set `TRITON_LIBCUDA_PATH` to a
      directory that has one.
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
sources:
  - https://github.com/triton-lang/triton/pull/1981
  - https://github.com/triton-lang/triton/pull/2019
  - https://github.com/state-spaces/mamba/issues/123
examples:
  - |
    AssertionError: libcuda.so cannot found!
  - |
    /usr/bin/ld: cannot find -lcuda: No such file or directory
    subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/cuda_utils.c', '-O3', '-shared', '-fPIC', '-lcuda']' returned non-zero exit status 1.
counterexamples:
  - |
    subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/cuda_utils.c', '-O3', '-shared', '-fPIC', '-lcuda']' returned non-zero exit status 1.
