"""The built-in GPU and serving rules show the step that fits the machine and the command."""

import re

import pytest

from bot.diagnose.builtin import builtin_knowledge
from tests.support.replies import shown

VLLM, SGLANG, GGML, ROCM = "vllm-project/vllm", "sgl-project/sglang", "ggml-org/llama.cpp", "ROCm/ROCm"
KV_CACHE = (
    "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in "
    "KV cache (9120)."
)
WEIGHTS_OOM = """Traceback (most recent call last):
  File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 9, in create_weights
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 224.00 MiB."""
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
NO_KERNEL = "RuntimeError: HIP error: invalid device function"
NO_LIBCUDA = "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
SIGILL = "$ ./build/bin/llama-cli -m a.gguf\nIllegal instruction (core dumped)"
TIMEOUT = "TimeoutError: RPC call to execute_model timed out."


@pytest.mark.parametrize(
    ("repo", "setting", "log", "said", "not_said"),
    [
        (VLLM, "`vllm serve m --gpu-memory-utilization 0.97`", KV_CACHE, "to `9120`", "Raise"),
        (VLLM, "GPU 0: NVIDIA A10", WEIGHTS_OOM, "quantised checkpoint", "--tensor-parallel-size"),
        (VLLM, "GPU 0,1,2,3: NVIDIA A10", WEIGHTS_OOM, "--tensor-parallel-size", "--max-model-len"),
        (VLLM, "`vllm serve m --tensor-parallel-size 4`", TIMEOUT, "--disable-custom-all-reduce", "py-spy"),
        (VLLM, "My card is an RX 7900 XTX.", NO_LIBCUDA, "ROCm", "nvidia-smi"),
        (SGLANG, "", OOM, "--mem-fraction-static", "--gpu-memory-utilization"),
        (GGML, "I built it on a Raspberry Pi 4.", SIGILL, "-DGGML_NATIVE=OFF", "AVX"),
        (GGML, "Architecture: x86_64", SIGILL, "-DGGML_AVX2=OFF", "Arm"),
        (ROCM, "OS: Ubuntu 24.04\nGPU: Radeon RX 6700 XT", NO_KERNEL, "HSA_OVERRIDE_GFX_VERSION=10.3.0", "hipInfo"),
        (ROCM, "OS: Windows 11\nGPU: Radeon RX 6700 XT", NO_KERNEL, "`gfx` target", "HSA_OVERRIDE_GFX_VERSION"),
        (ROCM, "GPU: 2x Radeon RX 580", NO_KERNEL, "gfx803", "newer GPU"),
    ],
)
def test_the_step_fits_the_report(repo, setting, log, said, not_said):
    reply = shown(repo, setting, log)
    assert said in reply
    assert not_said not in reply


@pytest.mark.parametrize("rule", [each for each in builtin_knowledge().rules if each.startswith("ggml-")])
def test_whisper_cpp_shares_ggml_but_not_the_options_of_llama_cpp(rule):
    log = "\n".join(line for line in builtin_knowledge().rules[rule].examples[0].split("\n") if "llama" not in line)
    assert not re.search(r"`-(c|b|ub|ngl|ts|fa on)\b|llama\.cpp", shown("ggml-org/whisper.cpp", "", log))
