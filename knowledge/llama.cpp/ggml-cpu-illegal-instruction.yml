id: ggml-cpu-illegal-instruction
title: the binary uses CPU instructions that this processor does not have
runtime: llama.cpp
certainty: confirmed
match:
  - type: [SIGILL, EXC_BAD_INSTRUCTION]
    context: {regex: '(?i)ggml|llama[._-]cpp|llama_\w+|llama-(cli|server|bench|quantize|run)|llama runner|tinyBLAS|\.gguf\b|whisper_\w+'}
  - type: [SIGILL, EXC_BAD_INSTRUCTION]
    frames: [{regex: '(?i)ggml|llama|tinyBLAS'}]
  - message: {regex: '(?i)illegal (hardware )?instruction|0xc000001d|-1073741795|SIGILL'}
    context: {regex: '(?i)ggml|llama[._-]cpp|llama_\w+|llama-(cli|server|bench|quantize|run)|llama runner|tinyBLAS|\.gguf\b|whisper_\w+'}
  - type: SIGILL
    context: [{regex: '(?i)ollama'}, {regex: 'instruction bytes: 0x(c4|c5|62)'}]
  - message: {regex: '(?i)illegal (hardware )?instruction|0xc000001d|-1073741795|SIGILL'}
    mentions: {regex: 'llama\.cpp|\bggml|\.gguf\b'}
unless:
  - message: illegal instruction was encountered
  - message: HSA_STATUS_ERROR
  - context: {regex: 'python\S* \S*convert\S*\.py.*\n.*Illegal instruction|import (torch|tensorflow|numpy)'}
  - frames: [{regex: 'libtorch|tensorflow|numpy'}]
cause: >-
  The binary was compiled for CPU instructions (AVX, AVX2, FMA, F16C, AVX-512, or Arm extensions) that this processor,
  virtual machine or emulator does not offer. In old versions, the build options begin with `LLAMA_` in place of
  `GGML_`.
steps:
  - do: >-
      Check that the binary is not an x86-64 one: build where `uname -m` prints `arm64`, with the Homebrew in
      `/opt/homebrew`.
    when: {facts: {accelerator: apple}}
  - do: >-
      Rebuild in a clean directory with `-DGGML_NATIVE=OFF` and no `-march` flag, so that no optional Arm extension is
      assumed.
    when: {facts: {arch: [arm64, arm32]}}
    unless: {facts: {accelerator: apple}}
  - do: >-
      Rebuild with each instruction set that the CPU lacks switched off, as with `-DGGML_NATIVE=OFF -DGGML_AVX2=OFF
      -DGGML_FMA=OFF -DGGML_F16C=OFF -DGGML_BMI2=OFF`.
    when: {facts: {arch: x86_64, install: source}}
    unless: {facts: {accelerator: apple}}
  - do: Compile on the machine that runs it, or use a build for older CPUs.
    unless:
      - facts: {install: source}
      - facts: {os: [android, ios]}
sources:
  - https://github.com/ggml-org/ggml/issues/29
  - https://github.com/kuvaus/LlamaGPTJ-chat/issues/21
  - https://github.com/ollama/ollama/issues/644
  - https://github.com/ggml-org/llama.cpp/issues/8734
  - https://github.com/1038lab/ComfyUI-QwenVL/issues/86
  - https://github.com/ggml-org/llama.cpp/issues/537
  - https://github.com/ggml-org/llama.cpp/issues/3339
  - https://github.com/PABannier/bark.cpp/issues/175
  - https://github.com/abetlen/llama-cpp-python/issues/291
  - https://github.com/ggml-org/llama.cpp/issues/9676
  - https://github.com/ollama/ollama/pull/871
examples:
  - |
    llama_model_loader: loaded meta data with 24 key-value pairs and 291 tensors from nova.gguf
    Illegal instruction (core dumped)
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/llama_cpp/llama.py", line 316, in __init__
    OSError: [WinError -1073741795] Windows Error 0xc000001d
counterexamples:
  - |
    CUDA error: an illegal instruction was encountered
      current device: 0, in function ggml_backend_cuda_synchronize at ggml-cuda.cu:2408
    ggml-cuda.cu:73: CUDA error
  - |
    $ python -c "import tensorflow"
    Illegal instruction (core dumped)
variants:
  - when:
      - type: SIGILL
        mentions:
          - {regex: 'x86_64-apple-darwin|Mach-O 64-bit executable x86_64|RELEASE_ARM64\S* x86_64'}
          - {regex: '\bM[1-5]\b|(?i:apple silicon|arm64)'}
    title: an x86-64 binary is running on Apple silicon
    cause: >-
      The binary runs under Rosetta, which does not offer all the x86 instructions that ggml was compiled for.
    steps:
      - do: >-
          Reinstall with `/opt/homebrew/bin/brew`. The Homebrew in `/usr/local` is the Intel one, and installs x86-64
          binaries.
        when: {mentions: {regex: '(?i)brew\b'}}
      - >-
        Rebuild in a clean directory, from a terminal that does not run under Rosetta: `uname -m` must print `arm64`.
      - Switch off "Open using Rosetta" for the terminal.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/9676
      - https://github.com/ggml-org/llama.cpp/issues/8065
      - https://github.com/ggml-org/llama.cpp/issues/41
    examples:
      - |
        On an M2, llama.cpp built with Apple clang for x86_64-apple-darwin23.1.0:

        zsh: illegal hardware instruction  llama-cli -m nova.gguf
  - when:
      - type: SIGILL
        frames: [{regex: 'ggml_gem[vm]_q4_0_4x[48]_q8_0'}]
    title: a kernel for repacked Q4_0 weights uses Arm instructions that this processor lacks
    cause: >-
      These kernels are written for optional Arm extensions, which older cores lack. They need the dot-product or `i8mm`
      extension (`asimddp` and `i8mm` in `/proc/cpuinfo`).
    steps:
      - do: Use a plain `Q4_0` or `Q4_K_M` file in place of the `Q4_0_4_4` or `Q4_0_4_8` one.
        when: {mentions: {regex: 'Q4_0_4_[48]'}}
      - Rebuild without any `-march` flag that enables the dot-product or `i8mm` extension.
    sources:
      - https://github.com/ggml-org/llama.cpp/pull/10889
      - https://github.com/ikawrakow/ik_llama.cpp/issues/60
      - https://github.com/ggml-org/llama.cpp/issues/12393
    examples:
      - |
        Program received signal SIGILL, Illegal instruction.
        #0  0x0000005555701000 in ggml_gemm_q4_0_4x4_q8_0 () at ggml/src/ggml-aarch64.c:900
        #1  0x0000005555702000 in ggml_compute_forward () at ggml/src/ggml.c:17000
  - when:
      - type: SIGILL
        facts: {os: android}
    title: the binary uses Arm extensions that this device does not have
    steps:
      - >-
        Rebuild in a clean directory with `-DGGML_NATIVE=OFF` and without any `-march=armv8.…` flag. Add back only the
        extensions that `/proc/cpuinfo` lists.
      - >-
        Build with `-mcpu=generic`: on some phones, even `-mcpu=native` enables instructions that the device refuses.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/12393
      - https://github.com/ggml-org/llama.cpp/issues/402
    examples:
      - |
        Built in Termux:

        llama_model_loader: loaded meta data with 24 key-value pairs and 291 tensors from nova.gguf
        Illegal instruction
