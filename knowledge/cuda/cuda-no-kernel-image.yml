id: cuda-no-kernel-image
title: an installed binary was not compiled for this GPU's architecture
runtime: cuda
certainty: confirmed
match:
  - message: {any: [no kernel image is available for execution, cudaErrorNoKernelImageForDevice, CUDA_ERROR_NO_BINARY_FOR_GPU]}
cause: >-
  One of the installed binaries has no code for this GPU. The card can be too new for it (RTX 50 with a build before
  CUDA 12.8) or too old (GTX 10 or V100 with a CUDA 13 build). Where `torch.ones(1).cuda() + 1` works, PyTorch covers
  the card, and another package's kernels are at fault. Before ROCm 7.0, a space in the installation's path gives the
  same error.
steps:
  - do: >-
      Rebuild in a clean directory with `-DCMAKE_CUDA_ARCHITECTURES` set for every card (`nvidia-smi
      --query-gpu=compute_cap --format=csv`; 8.6 is `86`), using a toolkit that supports them.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: ollama}
  - do: >-
      Install or compile a build that covers the GPU's `gfx` target (`PYTORCH_ROCM_ARCH` for PyTorch extensions,
      `-DGPU_TARGETS` for CMake).
    when: {facts: {accelerator: amd}}
  - do: Hide any integrated GPU with `HIP_VISIBLE_DEVICES`.
    when: {facts: {accelerator: amd}}
    unless: {facts: {gpus: one}}
  - do: >-
      Rebuild vLLM from clean sources with `TORCH_CUDA_ARCH_LIST` naming every GPU that it runs on, such as `"8.0 8.6
      9.0"` for A100, A10 and H100.
    when:
      - facts: {runtime: vllm, install: source}
      - facts: {runtime: vllm}
        title: {regex: '(?i)compil|\bsource\b'}
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: sglang}
  - do: >-
      Use a vLLM release whose kernels cover the card: a later one for a very new card, perhaps an older one for a V100.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: sglang}
      - facts: {install: source}
  - do: >-
      Run `torch.ones(1).cuda() + 1`. If that fails too, install a PyTorch for the card: `cu128` or later for RTX 50,
      `cu126` before Turing.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: [vllm, sglang, llama.cpp, ik_llama.cpp, ollama, tensorflow, jax, onnxruntime]}
  - do: >-
      Get a build of the package in the last frames for this card, or compile it with `TORCH_CUDA_ARCH_LIST` (for CMake,
      `CMAKE_CUDA_ARCHITECTURES`) set to its compute capability.
    unless:
      - facts: {accelerator: amd}
      - facts: {runtime: [llama.cpp, ik_llama.cpp]}
sources:
  - https://github.com/MIC-DKFZ/nnUNet/issues/1040
  - https://github.com/pytorch/pytorch/issues/31285
  - https://github.com/Comfy-Org/ComfyUI/pull/16438
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/17296
  - https://github.com/pytorch/pytorch/issues/149845
  - https://github.com/ROCm/ROCm/issues/4329
  - https://github.com/vllm-project/vllm/blob/02d2f5a1e380fc661e58a235aede840486dad3f4/docs/getting_started/installation/gpu.cuda.inc.md
  - https://github.com/vllm-project/vllm/issues/11914
examples:
  - |
    RuntimeError: CUDA error: no kernel image is available for execution on the device
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
  - |
    CUDA error: no kernel image is available for execution on the device
      current device: 0, in function ggml_cuda_compute_forward at /home/user/llama.cpp/ggml/src/ggml-cuda/ggml-cuda.cu:2366
    /home/user/llama.cpp/ggml/src/ggml-cuda/ggml-cuda.cu:75: CUDA error
counterexamples:
  - |
    RuntimeError: CUDA error: invalid argument
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
variants:
  - when:
      - facts: {runtime: vllm}
        mentions: {regex: '(?i)\bGTX ?(9|10)[5-8]0|\bTesla [KMP]\d|\bQuadro [MP]\d|\bTITAN Xp\b'}
    title: vLLM's builds have no kernels for cards before Volta
    cause: >-
      vLLM and the attention libraries that it installs are compiled for a fixed list of GPU architectures. vLLM needs
      compute capability 7.0 or more (7.5 in recent releases). Pascal cards, such as the GTX 10 series, P40 and P100,
      are below that.
    steps:
      - >-
        Use a newer GPU, or an engine that supports this card, such as llama.cpp. Another PyTorch or CUDA version does
        not help.
      - do: Where the machine has a newer GPU too, select that one with `CUDA_VISIBLE_DEVICES`.
        unless: {facts: {gpus: one}}
    sources:
      - https://github.com/vllm-project/vllm/blob/02d2f5a1e380fc661e58a235aede840486dad3f4/docs/getting_started/installation/gpu.cuda.inc.md
      - https://github.com/vllm-project/vllm/blob/v0.21.0/docs/getting_started/installation/gpu.cuda.inc.md
      - https://github.com/vllm-project/vllm/issues/5311
    examples:
      - |
        Repository: vllm-project/vllm
        GPU 0: Tesla P40

        RuntimeError: CUDA error: no kernel image is available for execution on the device
  - when:
      - facts: {runtime: vllm}
        mentions: {regex: '(?i)\bRTX[ -]?(50[5-9]0|PRO ?6000)'}
    title: vLLM, or a library that it uses, lacks kernels for compute capability 12.0
    cause: >-
      RTX 50 and RTX PRO 6000 cards need kernels compiled for them with CUDA 12.8 or later, in every package that has
      any. vLLM ships its own, flash attention included, so a `cu128` PyTorch is not enough.
    steps:
      - do: >-
          Install a current vLLM in a fresh environment (`uv pip install vllm --torch-backend=auto`): official builds
          before 0.9.2 left these cards out.
        unless: {versions: {vllm: '>=0.9.2'}}
      - >-
        Build vLLM, and any other package in the last frames, from source with CUDA 12.8 or later and
        `TORCH_CUDA_ARCH_LIST=12.0`, without `VLLM_USE_PRECOMPILED`.
    sources:
      - https://github.com/vllm-project/vllm/pull/19794
      - https://github.com/vllm-project/vllm/pull/26592
      - https://github.com/vllm-project/vllm/issues/16901
      - https://github.com/vllm-project/vllm/issues/18835
    examples:
      - |
        Repository: vllm-project/vllm
        GPU 0: NVIDIA GeForce RTX 5070
        vLLM Version: 0.8.5

        RuntimeError: CUDA error: no kernel image is available for execution on the device
