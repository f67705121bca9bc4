id: sglang-kernel-library-load-failed
title: SGLang's compiled kernel library could not be loaded
runtime: sglang
certainty: symptom
match:
  - message: Could not load any common_ops library
cause: >-
  The loader tries several locations and reports only at the end why each failed. The file is
  usually there, but needs a system library or another PyTorch or CUDA version.
steps:
  - do: Install `libnuma.so.1` (`libnuma1` on Debian and Ubuntu), which the library needs.
    when: {mentions: {regex: 'libnuma\.so\.1: cannot open'}}
  - do: Install the kernel wheel made for your CUDA version and for the PyTorch that SGLang pins.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - mentions: {regex: 'libnuma\.so\.1: cannot open'}
  - do: Read the reasons under `Error details from previous import attempts`.
    unless: {mentions: Error details from previous import attempts}
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/pull/13948
  - https://github.com/sgl-project/sglang/issues/18203
  - https://github.com/odysseus-dev/odysseus/pull/6257
examples:
  - |
    ImportError: [sgl_kernel] CRITICAL: Could not load any common_ops library!
counterexamples:
  - |
    ModuleNotFoundError: No module named 'sgl_kernel'
