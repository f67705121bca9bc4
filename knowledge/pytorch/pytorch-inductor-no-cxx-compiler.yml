id: pytorch-inductor-no-cxx-compiler
title: '`torch.compile` needs a C++ compiler and found none'
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'No working C\+\+ compiler found|Compiler: \S+ is not found'}
cause: >-
  Inductor generates C++ for the CPU and compiles it at run time.
steps:
  - do: Install MSVC, and start Python from its developer prompt.
    when: {facts: {os: windows}}
  - do: Install a compiler (`g++` on Linux), or point `CXX` at one.
    unless: {facts: {os: windows}}
  - Set `TORCHDYNAMO_DISABLE=1` to run without compilation.
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/_inductor/cpp_builder.py
  - https://github.com/pytorch/pytorch/blob/main/torch/_inductor/exc.py
examples:
  - |
    torch._inductor.exc.InductorError: InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'g++')
counterexamples:
  - |
    RuntimeError: Failed to find C compiler. Please specify via CC environment variable.
