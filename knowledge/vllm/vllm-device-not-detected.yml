id: vllm-device-not-detected
title: vLLM found no device that this build supports
runtime: vllm
certainty: symptom
match:
  - message: Failed to infer device type
  - message: Device string must not be empty
    context: vllm
cause: >-
  vLLM probes for each platform at import, and none answered. Either the GPU or its driver is not
  visible, as in a container started without it, or the build is for other hardware: the wheel on
  PyPI is for NVIDIA GPUs.
steps:
  - do: >-
      Install vLLM's build for this platform: the wheel on PyPI is for NVIDIA GPUs.
    when:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {backend: cpu}
    unless: {facts: {install: [source, docker]}}
  - do: Start the container with `--gpus all`, and check that `nvidia-smi` works inside it.
    when: {facts: {host: container}}
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - settings: {--gpus: true}
      - facts: {backend: cpu}
  - do: >-
      Check that `nvidia-smi` works in the same environment: the wheel on PyPI needs an NVIDIA GPU, and other hardware
      needs its own build.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {backend: cpu}
      - facts: {pasted: nvidia-smi}
      - facts: {install: source}
  - do: Run with `VLLM_LOGGING_LEVEL=DEBUG`, which prints why each platform was rejected.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md#failed-to-infer-device-type
  - https://github.com/vllm-project/vllm/issues/8863
  - https://github.com/vllm-project/vllm/issues/16407
examples:
  - |
    RuntimeError: Failed to infer device type
counterexamples:
  - |
    RuntimeError: No CUDA GPUs are available
variants:
  - when:
      - context: {regex: '\b[A-Za-z]:\\[^\n]*\\vllm\\'}
      - message: {regex: '(?i)device'}
        facts: {os: windows}
    title: vLLM found no device, and it does not support Windows natively
    cause: >-
      vLLM probes for each platform at import, and none answered. Its GPU builds require Linux; native Windows
      builds come only from community forks.
    steps:
      - >-
        Install vLLM inside WSL 2 or on Linux: the official builds do not run on Windows itself, whatever the GPU.
      - do: For hardware other than NVIDIA's, use that platform's build, or the CPU build.
        unless: {facts: {accelerator: nvidia}}
    sources:
      - https://github.com/vllm-project/vllm/blob/v0.26.0/docs/getting_started/installation/gpu.md
      - https://github.com/vllm-project/vllm/issues/8863
    examples:
      - |
        Traceback (most recent call last):
          File "C:\app\venv\Lib\site-packages\vllm\config.py", line 121, in __init__
        RuntimeError: Failed to infer device type
