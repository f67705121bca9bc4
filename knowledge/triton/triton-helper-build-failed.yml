id: triton-helper-build-failed
title: the C compiler failed to build Triton's helper module
runtime: triton
certainty: symptom
match:
  - message: [returned non-zero exit status, {regex: '\b(cuda_utils|hip_utils|__triton_launcher)\.(c|cp)'}]
cause: >-
  Triton compiles a small C module on first use. That most often fails for lack of the Python headers or of a
  `libcuda.so` to link against.
steps:
  - do: >-
      Install the development package for this Python (such as `python3-dev`), the usual gap. The compiler's own message
      stands before the traceback.
    unless:
      - facts: {os: windows}
      - mentions: cannot find -lcuda
  - do: Make a `libcuda.so` link beside the driver's `libcuda.so.1`, where the compiler says `cannot find -lcuda`.
    unless:
      - facts: {os: windows}
      - facts: {accelerator: amd}
  - do: Post the compiler's own message, from before the traceback.
    look_further: true
sources:
  - https://github.com/triton-lang/triton/pull/1981
  - https://github.com/apple/ml-cross-entropy/issues/5
examples:
  - |
    subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/main.c', '-O3', '-shared', '-fPIC', '-o', '/tmp/tmpk2x1/cuda_utils.cpython-311-x86_64-linux-gnu.so', '-lcuda']' returned non-zero exit status 1.
counterexamples:
  - |
    subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 1.
