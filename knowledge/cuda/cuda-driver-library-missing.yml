id: cuda-driver-library-missing
title: a CUDA build is running where the NVIDIA driver's library cannot be found
runtime: cuda
certainty: confirmed
match:
  - message: {regex: 'libcuda\.so(\.1)?: cannot open shared object'}
unless:
  - type: error  # an optional library that was only probed for
    context: {regex: '(dlerror:|NCCL INFO|Warning \[).*cannot open shared object'}
  - message: {regex: '(?i)target CUDA RTL'}  # OpenMP offloading probes every plugin
redundant_if:
  - mentions: {regex: '\bln -s\w* \S*stubs/libcuda'}
cause: >-
  `libcuda.so.1` comes with the NVIDIA driver, not with the toolkit or any wheel. A container gets it from the host only
  when it is started with GPUs. The toolkit's stub cannot run anything.
steps:
  - do: Replace the package that loads `libcuda` with its build for your hardware, such as ROCm or CPU.
    when: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: >-
      For `docker build`, which has no GPU, link the toolkit's `lib64/stubs/libcuda.so` as `libcuda.so.1` on
      `LD_LIBRARY_PATH`. Remove the link after that step.
    when:
      - mentions: {regex: 'docker build|Dockerfile|(?m)^RUN\s'}
      - facts: {host: container}
        title: {regex: '(?i)\b(build|c?make)\b'}
  - do: Start the container with `--gpus all`, on a host that has the NVIDIA Container Toolkit.
    when: {facts: {host: container}}
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - settings: {--gpus: true}
      - title: {regex: '(?i)\b(build|c?make)\b'}
  - do: >-
      Check that `nvidia-smi` works in the same environment: this library comes with the NVIDIA driver, not with the
      toolkit or a wheel.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {pasted: nvidia-smi}
sources:
  - https://github.com/triton-lang/triton/pull/2019
  - https://github.com/lliuz/ARFlow/issues/23
  - https://github.com/sgl-project/sglang/issues/4778
  - https://github.com/ggml-org/llama.cpp/issues/9392
examples:
  - |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
counterexamples:
  - |
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
  - |
    TARGET CUDA RTL --> Unable to load library 'libcuda.so': libcuda.so: cannot open shared object file: No such file or directory!
  - |
    Target CUDA RTL --> Unable to load library 'libcuda.so': libcuda.so: cannot open shared object file: No such file or directory!
variants:
  - when:
      - context: /sgl_kernel/
        mentions: {regex: 'ROCM available: True|HIPAllocatorConfig'}
    title: the installed `sgl_kernel` is the CUDA build, on a ROCm system
    cause: >-
      SGLang imports `sgl_kernel` on ROCm too, and its CUDA build needs NVIDIA's libraries. The wheel on PyPI is for
      CUDA only. The ROCm build targets Instinct cards, so a Radeon may need patches.
    steps:
      - >-
        Uninstall `sgl-kernel` and compile it for ROCm: in a checkout of your SGLang release, run `python setup_rocm.py
        install` in that script's folder.
      - do: Use one of SGLang's ROCm Docker images.
        unless: {mentions: {regex: 'lmsysorg/sglang:\S*rocm'}}
    sources:
      - https://docs.sglang.io/platforms/amd_gpu.html
      - https://github.com/sgl-project/sglang/issues/4778
    examples:
      - |
        ROCM available: True
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/sgl_kernel/__init__.py", line 9, in <module>
            from sgl_kernel import common_ops
        ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
