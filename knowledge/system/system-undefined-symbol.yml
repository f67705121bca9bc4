id: system-undefined-symbol
title: a shared library needs a symbol that the loaded libraries lack
runtime: system
certainty: symptom
match:
  - message: {regex: '\.so[.\d]*: undefined symbol: \w+|symbol lookup error: .*undefined symbol'}
unless:
  - message: {regex: 'undefined symbol: _?Py[A-Z_]'}
  - context: Skipping import of cpp extensions
cause: >-
  The file was built against another version of a dependency than the one that was loaded, or the build left the
  symbol's code out. `c++filt` makes the symbol readable.
steps:
  - do: >-
      Rebuild in a clean directory: the file and the library that should define the symbol are probably from different
      builds.
    when: {facts: {install: source}}
  - do: Install matching releases of the file in the error and of the library that should define the symbol.
    look_further: true
  - do: Run `ldd` on the file, to see whether a stray copy is loaded, for example through `LD_LIBRARY_PATH`.
    look_further: true
sources:
  - https://github.com/NVIDIA/nccl/issues/1784
  - https://github.com/ROCm/ROCm/issues/2934
  - https://github.com/vllm-project/vllm/issues/23925
  - https://github.com/ROCm/ROCm/issues/764
examples:
  - |
    ./server: symbol lookup error: /usr/local/lib/libapp.so: undefined symbol: app_set_policy
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/vllm/_C.abi3.so: undefined symbol: _Z24silu_and_mul_nvfp4_quantRN2at6TensorES1_S1_S1_
counterexamples:
  - |
    ld.lld: error: undefined symbol: std::cout
