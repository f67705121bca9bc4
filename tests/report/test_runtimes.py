import pytest

from bot.extract.model import Crash, Frame
from bot.report.runtimes import (
    LAYERS,
    canonical_name,
    catalogue,
    display_name,
    known_runtimes,
    runtime_id,
    runtimes_in_use,
)

PACKAGES = "/home/user/venv/lib/python3.12/site-packages"
TORCH = f"{PACKAGES}/torch/nn/functional.py"
VLLM = f"{PACKAGES}/vllm/model_executor/layers/linear.py"
SGLANG = "/home/user/sglang/python/sglang/srt/models/llama.py"


def crash_in(*files, context=""):
    return Crash("python", "RuntimeError", "failed", tuple(Frame("forward", file=f) for f in files), context=context)


def test_names():
    assert [display_name(runtime) for runtime in ("executorch", "Unheard_of")] == ["ExecuTorch", "Unheard_of"]
    names = ("coremltools", "torch", "ONNXRuntime_GPU", "llama.cpp", "torchvision", "Unheard_of")
    assert list(map(runtime_id, names)) == ["coreml", "pytorch", "onnxruntime", "llama.cpp", *names[-2:]]


@pytest.mark.parametrize("runtime", sorted(known_runtimes()))
def test_each_entry_is_consistent(runtime):
    entry = catalogue()[runtime]
    assert entry.layer in LAYERS
    assert {*entry.wraps, entry.fork_of or runtime} <= known_runtimes()
    assert {runtime_id(canonical_name(name)) for name in (runtime, entry.name, *entry.names)} == {runtime}
    assert all(pattern.replace(r"\S", "").islower() for pattern in (*entry.signs, *entry.banners, *entry.hints))


@pytest.mark.parametrize(
    ("crash", "expected"),
    [
        (crash_in(TORCH, VLLM), ("vllm", "pytorch")),
        (crash_in(TORCH, VLLM, SGLANG), ("sglang", "vllm", "pytorch")),
        (crash_in(r"C:\Users\user\venv\Lib\site-packages\torch\serialization.py"), ("pytorch",)),
        (crash_in("/home/user/envs/vllm/lib/python3.12/site-packages/torch/cuda/__init__.py"), ("pytorch",)),
        (crash_in(context="llama_model_load: error loading model\nROCm error: out of memory"), ("llama.cpp", "rocm")),
        (
            Crash("android", "SIGSEGV", "", (Frame("xnn_create_runtime", "libexecutorch.so"),)),
            ("executorch", "xnnpack"),
        ),
        (crash_in("/home/user/app/main.py"), ()),
    ],
)
def test_the_crash_names_them_outermost_first(crash, expected):
    assert runtimes_in_use(crash) == expected


@pytest.mark.parametrize(
    ("repo", "expected"),
    [("vllm-project/vllm", ("vllm",)), ("fork/Llama.cpp", ("llama.cpp",)), ("pytorch/vision", ("torchvision",))],
)
def test_the_tracker_names_one(repo, expected):
    assert runtimes_in_use(None, repo=repo) == expected
    assert runtimes_in_use(None, repo=f"{repo}-notes") == ()


def test_litert_lm_counts_as_using_litert():
    assert runtimes_in_use(None, repo="google-ai-edge/LiteRT-LM") == ("litert-lm", "litert")
    assert runtimes_in_use(None, repo="google-ai-edge/LiteRT") == ("litert",)
    assert runtimes_in_use(None, repo="someone/react-native-litert-lm") == ()
    assert runtimes_in_use(crash_in(f"{PACKAGES}/litert_lm/engine.py")) == ("litert",)


def test_the_crash_beats_the_tracker_unless_the_trackers_runtime_wraps_it():
    assert runtimes_in_use(crash_in(VLLM), repo="ggml-org/llama.cpp") == ("vllm", "llama.cpp")
    assert runtimes_in_use(crash_in(VLLM), repo="sgl-project/sglang") == ("sglang", "vllm")


@pytest.mark.parametrize(
    "text", ["$ vllm serve model", "```python\nfrom vllm import LLM\n```", "python -m vllm.entrypoints.api_server"]
)
def test_the_text_adds_the_application(text):
    assert runtimes_in_use(None, text) == ("vllm",)
    assert runtimes_in_use(crash_in(TORCH), text, "pytorch/pytorch") == ("vllm", "pytorch")


def test_the_text_adds_no_rival_and_no_other_tool():
    text = "For comparison:\npython -m sglang.launch_server\nimport torch"
    assert runtimes_in_use(None, text, "ggml-org/llama.cpp") == ("llama.cpp",)


@pytest.mark.parametrize(
    "text",
    [
        "vllm      0.8.5\nsglang    0.4.6\n[pip3] executorch==1.0.0\ntransformers: 4.51.0",
        "This works in llama.cpp and vLLM, see https://github.com/vllm-project/vllm/issues/1.",
        "I moved here from vllm last week, and cannot import torch.",
        f"LD_LIBRARY_PATH={PACKAGES}/tensorrt/lib",
        "import torchmetrics \ud800",
    ],
    ids=ascii,
)
def test_a_listing_or_a_mention_is_no_use(text):
    assert runtimes_in_use(None, text) == ()
