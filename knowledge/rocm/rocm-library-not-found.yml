id: rocm-library-not-found
title: the loader cannot find a ROCm library
runtime: rocm
certainty: symptom
match:
  - message: {regex: '(?P<library>lib(amdhip64|amdocl64|amd_smi|amd_comgr|hsa[\w-]+|hip[\w-]+|roc(m|blas|fft|rand|solver|sparse|tracer|tx|profiler)[\w-]*|rccl|MIOpen|mcwamp)\.so[.\d]*): cannot open shared object'}
unless:
  - type: error  # an optional library that was only probed for
    context: {regex: '(dlerror:|NCCL INFO|Warning \[).*cannot open shared object'}
  - context: {regex: 'rocm_sdk|/build/\S*\.so: cannot open|site-packages/torch/__init__\.py'}
cause: >-
  The library is not installed, is installed where the loader does not look, or comes from another ROCm release than the
  program was built for. A file in `/etc/ld.so.conf.d`, followed by `sudo ldconfig`, adds a directory for every program.
steps:
  - do: >-
      Use a build of the program for your ROCm release: `libmcwamp` is part of HCC, which ROCm 3.5 dropped.
    when: {message: libmcwamp}
    unless: {versions: {rocm: <3.5}}
  - do: >-
      Add the `lib` directory of ROCm {major} to `LD_LIBRARY_PATH`. With any other major release, you need another
      build of the program.
    when: {message: {regex: 'libamdhip64\.so\.(?P<major>[4-7])\b'}}
    unless: {title: {regex: 'LD_LIBRARY_PATH|R(UN)?PATH'}}
  - do: >-
      Add the directory with `{library}` (usually `/opt/rocm/lib`) to `LD_LIBRARY_PATH`. Another version number there
      means that the program needs another ROCm release.
    unless:
      - title: {regex: 'LD_LIBRARY_PATH|R(UN)?PATH'}
      - message: {regex: 'rocm_sysdeps|libamdhip64\.so\.[4-7]\b'}
      - mentions: {regex: 'LD_LIBRARY_PATH=\S*/opt/rocm[^/\s]*/lib\b'}
  - do: Where the file is missing, install the `rccl` package.
    when: {message: librccl}
    unless: {mentions: {regex: '\binstall\b.*\brccl\b'}}
  - do: Where the file is missing, install `rocm-libs`.
    when: {message: {regex: lib(MIOpen|(roc|hip)(blas|fft|rand|solver|sparse))}}
    unless:
      - mentions: rocm-libs
      - versions: {rocm: '>=6'}
  - do: Use a build of the program that was made for your ROCm release.
    look_further: true
  - do: Check that the library's package is installed.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1753
  - https://github.com/ROCm/ROCm/issues/1161
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/post-install.rst
  - https://github.com/ROCm/ROCm/issues/1563
  - https://github.com/ROCm/ROCm/issues/4403
examples:
  - |
    ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory
  - |
    ./app: error while loading shared libraries: libhipblas.so.2: cannot open shared object file: No such file or directory
counterexamples:
  - |
    ImportError: librocksdb.so.6: cannot open shared object file: No such file or directory
  - |
    Traceback (most recent call last):
      File "/home/user/app/.venv/lib/python3.12/site-packages/torch/__init__.py", line 409, in <module>
        from torch._C import *
    ImportError: librocprofiler-sdk.so.1: cannot open shared object file: No such file or directory
variants:
  - when:
      - message: libonnxruntime_providers_rocm.so
    title: ONNX Runtime's ROCm provider cannot load a ROCm library
    cause: >-
      The provider is linked against the libraries of one ROCm release. ROCm 7.0 is the last for which AMD supports it.
    steps:
      - do: >-
          Install the `onnxruntime_migraphx` wheel for your release, and ask for `MIGraphXExecutionProvider`: from ROCm
          7.1, the ROCm provider is discontinued.
        when: {versions: {rocm: '>=7.1'}}
      - do: Use the wheel for exactly your ROCm release from `repo.radeon.com/rocm/manylinux`. There is none after 7.0.
        unless: {versions: {rocm: '>=7.1'}}
      - Add `/opt/rocm/lib` to `LD_LIBRARY_PATH`, where it holds `{library}`.
    sources:
      - https://github.com/microsoft/onnxruntime/pull/26211
      - https://github.com/Fannovel16/comfyui_controlnet_aux/pull/594
      - https://rocm.docs.amd.com/projects/ai-ecosystem/en/latest/inference/onnxruntime.html
      - https://github.com/ROCm/TheRock/issues/1995
    examples:
      - |
        RuntimeError: [ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_rocm.so with error: libhipblas.so.2: cannot open shared object file: No such file or directory
  - when:
      - message: libhsakmt.so
    title: the loader cannot find ROCm's driver interface library
    cause: >-
      In the ROCm releases that have it as a shared library, `libhsakmt` comes from the package `hsakmt-roct`, which
      upgrades have left incomplete.
    steps:
      - >-
        On Ubuntu or Debian, run `sudo apt install --reinstall hsakmt-roct`: that has restored the library after an
        upgrade.
      - >-
        For a `{library}` that is under `/opt/rocm*/lib`, add that directory to a file in `/etc/ld.so.conf.d` and run
        `sudo ldconfig`.
    sources:
      - https://github.com/ROCm/ROCm/issues/1284
      - https://github.com/ROCm/ROCm-OpenCL-Runtime/issues/42
    examples:
      - |
        ./app: error while loading shared libraries: libhsakmt.so.1: cannot open shared object file: No such file or directory
