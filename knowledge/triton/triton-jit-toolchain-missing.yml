id: triton-jit-toolchain-missing
title: Triton needs a C compiler and the Python headers at run time
runtime: triton
certainty: confirmed
match:
  - message: Failed to find C compiler
  - message: {regex: 'Python\.h: No such file or directory|Python\.h. (file )?not found'}
    context: {regex: '(cuda_utils|hip_utils|__triton_launcher)\b|(?i:te?mp)\S*[/\\]main\.c\b'}
  - message: [returned non-zero exit status, {regex: 'cuda_utils|hip_utils|__triton_launcher'}]
    context: {regex: 'Python\.h: No such file or directory|Python\.h. (file )?not found'}
cause: >-
  Triton, and so `torch.compile`, builds a small C module at run time, and the machine lacks a C compiler or the
  Python headers.
steps:
  - do: Follow the set-up guide of triton-windows.
    when: {facts: {os: windows}}
  - do: Install the headers for the Python in use (on Debian and Ubuntu, `python3-dev`).
    when: {context: {regex: Python\.h}}
    unless: {facts: {os: windows}}
  - do: >-
      Install a C compiler and the Python headers (on Debian and Ubuntu, `build-essential` and `python3-dev`), or point
      `CC` at a compiler.
    unless:
      - facts: {os: windows}
      - context: {regex: Python\.h}
sources:
  - https://github.com/sgl-project/sglang/pull/18644
  - https://github.com/apple/ml-cross-entropy/issues/5
  - https://github.com/kijai/ComfyUI-MochiWrapper/issues/91
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1168
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/triton/runtime/build.py", line 32, in _build
        raise RuntimeError("Failed to find C compiler. Please specify via CC environment variable.")
    RuntimeError: Failed to find C compiler. Please specify via CC environment variable.
  - |
    /tmp/tmpk2x1/main.c:5:10: fatal error: Python.h: No such file or directory
    compilation terminated.
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/triton/runtime/build.py", line 48, in _build
        ret = subprocess.check_call(cc_cmd)
    subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/main.c', '-O3', '-shared', '-fPIC', '-o', '/tmp/tmpk2x1/cuda_utils.cpython-311-x86_64-linux-gnu.so', '-lcuda']' returned non-zero exit status 1.
counterexamples:
  - |
    /usr/bin/ld: cannot find -lcuda: No such file or directory
    subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpk2x1/cuda_utils.c', '-O3', '-shared', '-fPIC', '-lcuda']' returned non-zero exit status 1.
  - |
    src/fastparse.c:12:10: fatal error: Python.h: No such file or directory
    error: command '/usr/bin/gcc' failed with exit code 1
