id: sglang-kernel-package-mismatch
title: SGLang's kernel packages are missing or do not match its version
runtime: sglang
certainty: confirmed
match:
  - message: {regex: '(flashinfer|sgl.kernel|sglang.kernel)\S* (with minimum required version|is installed with version)'}
  - message: {regex: 'No package metadata was found for (flashinfer|sgl.kernel|sglang.kernel)'}
  - message: {regex: 'No module named ''(flashinfer|sgl_kernel)[\w.]*'''}
    context: sglang
  - message: {regex: 'cannot import name ''\w+'' from ''(flashinfer|sgl_kernel)[\w.]*'''}
    context: sglang
  - message: {regex: '''_OpNamespace'' ''sgl_kernels?'' object has no attribute'}
  - message: {regex: 'module ''sgl_kernel[\w.]*'' has no attribute'}
  - type: TypeError
    message: {regex: 'Wrapper\.\w+\(\) (missing \d+ required|got an unexpected keyword|takes (from )?\d+)'}
    context: sglang
cause: >-
  Each SGLang release is written against particular versions of FlashInfer and of its own kernel
  package. They drift apart when a checkout is updated, or one package is upgraded, without the
  others.
steps:
  - do: >-
      Follow SGLang's install guide for this platform: these packages are built for NVIDIA GPUs.
    when: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
    unless: {facts: {install: docker}}
  - do: >-
      Install the kernel package versions in this release's `python/pyproject.toml`, or reinstall SGLang with its
      dependencies. The newest versions may not fit.
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: With an unmodified official image, use another tag, or install the package inside it.
    when: {facts: {install: docker}}
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/utils/common.py
  - https://github.com/sgl-project/sglang/issues/6160
  - https://github.com/sgl-project/sglang/issues/945
  - https://github.com/sgl-project/sglang/issues/565
examples:
  - |
    Exception: flashinfer_python is installed with version 0.2.3, which is less than the minimum required version 0.2.5.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/attention/merge_state.py", line 340, in <module>
    ImportError: cannot import name 'merge_state_v2' from 'sgl_kernel'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/bench.py", line 258, in <module>
    ModuleNotFoundError: No module named 'flashinfer'
variants:
  - when:
      - message: No module named 'flashinfer'
        settings: {--disable-flashinfer: true}
      - message: No module named 'flashinfer'
        settings: {--attention-backend: [triton, torch_native]}
    title: this SGLang imports FlashInfer even when it is turned off
    cause: >-
      Some SGLang modules import FlashInfer as they load, whichever backend was chosen.
    steps:
      - do: Install `flashinfer-python` at the version in `python/pyproject.toml`, even though it goes unused.
        unless:
          - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
          - versions: {sglang: <0.3}
      - do: >-
          Run `pip install flashinfer -i https://flashinfer.ai/whl/cu121/torch2.3/`, with your CUDA and PyTorch versions
          in the address.
        when: {versions: {sglang: <0.3}}
        unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
      - do: Follow SGLang's install guide for this platform. An import that still fails is probably a bug in SGLang.
        when: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
    sources:
      - https://github.com/sgl-project/sglang/issues/945
    examples:
      - |
        python -m sglang.launch_server --model-path m --disable-flashinfer

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.10/site-packages/sglang/srt/layers/radix_attention.py", line 19, in <module>
        ModuleNotFoundError: No module named 'flashinfer'
  - when:
      - type: TypeError
        message: {regex: 'Wrapper\.\w+\(\)'}
    title: the installed FlashInfer takes other arguments than this SGLang passes
    steps:
      - >-
        Install the FlashInfer version in this release's `python/pyproject.toml` or, without one there, the version that
        was current when your SGLang came out.
      - >-
        Run without FlashInfer: `--attention-backend triton`, or in SGLang 0.1 leave out `--enable-flashinfer`.
    sources:
      - https://github.com/sgl-project/sglang/issues/565
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/attention/flashinfer_backend.py", line 610, in call_begin_forward
        TypeError: BatchDecodeWithPagedKVCacheWrapper.plan() got an unexpected keyword argument 'non_blocking'
  - when:
      - message: {any: [is not installed, No package metadata was found]}
        mentions: {regex: 'lmsysorg/sglang:\w'}
    title: a kernel package that SGLang needs is missing from the container
    steps:
      - >-
        Pull the tag again or use another, or derive an image that installs the package: this one was probably built
        without it.
      - do: See what the image holds with `docker run --rm --entrypoint pip IMAGE list`.
        look_further: true
    sources:
      - https://github.com/sgl-project/sglang/issues/6160
    examples:
      - |
        With lmsysorg/sglang:dev:

        Exception: flashinfer_python with minimum required version 0.2.3 is not installed.
