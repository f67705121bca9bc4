"""The built-in rules do not tell a reporter what the report already shows."""

import pytest

from tests.support.replies import shown

VLLM, SGLANG, GGML, TF = "vllm-project/vllm", "sgl-project/sglang", "ggml-org/llama.cpp", "tensorflow/tensorflow"
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
FAULT = "RuntimeError: CUDA error: an illegal memory access was encountered"
NO_BLOCKS = "ValueError: No available memory for the cache blocks."
NO_KERNEL = "NotFoundError: Could not find device for node: {{node Erf}} = Erf[T=DT_INT8]"
REPO_ID = "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '%s'."
WEIGHTS = """ggml_cuda_init: found 2 CUDA devices:
ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9000.00 MiB on device 1: cudaMalloc failed: out of memory
llama_model_load: error loading model: unable to allocate backend buffer"""


@pytest.mark.parametrize(
    ("repo", "setting", "log", "said", "not_said"),
    [
        (VLLM, "`vllm serve m --gpu-memory-utilization 0.3`", NO_BLOCKS, "hold the weights too", "0.95"),
        (VLLM, "", REPO_ID % "/data/nova/7b", "exact folder exists", "absolute path"),
        (VLLM, "", REPO_ID % "./data/nova/7b", "absolute path", "exact folder exists"),
        (SGLANG, "sglang 0.4.6", FAULT, "--disable-cuda-graph", "--disable-decode-cuda-graph"),
        (SGLANG, "sglang 1.0.1", FAULT, "--disable-decode-cuda-graph", "--disable-cuda-graph"),
        (SGLANG, "`python -m sglang.launch_server --mem-fraction-static 0.5`", OOM, "prefill", "--mem-fraction"),
        (GGML, "", WEIGHTS, "--tensor-split", "shorten the context"),
    ],
)
def test_the_step_follows_the_report(repo, setting, log, said, not_said):
    text = shown(repo, setting, log)
    assert said in text
    assert not_said not in text


@pytest.mark.parametrize("title", ["Memory leak in the sampler", "OOM after upgrading", "Regression: more memory"])
def test_a_leak_or_a_regression_is_not_told_to_use_less_memory(title):
    assert "--gpu-memory-utilization" in shown(VLLM, "", OOM)
    assert not shown(VLLM, "", OOM, title)


def test_a_report_against_the_documentation_is_not_told_to_cast():
    assert "Cast the inputs" in shown(TF, "", NO_KERNEL)
    assert not shown(TF, "https://www.tensorflow.org/api_docs/python/tf/math/erf lists it.", NO_KERNEL)
