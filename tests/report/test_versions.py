import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.version import Version

from bot.report.reading import read_thread
from bot.report.runtimes import catalogue
from bot.report.thread import Issue
from bot.report.versions.finding import MAX_VERSIONS, find_versions

COLLECT_ENV = """\
PyTorch version: 2.6.0+cu124
Is debug build: False
CUDA used to build PyTorch: 12.4
ROCM used to build PyTorch: N/A
Python version: 3.12.3 (main, Feb  4 2025, 14:48:35) [GCC 13.3.0] (64-bit runtime)
Nvidia driver version: 550.54.15
[pip3] numpy==1.26.4
[pip3] onnx==1.17.0
[pip3] torch==2.6.0
[pip3] torch-tensorrt==2.5.0
[pip3] torchvision==0.21.0
[conda] torch                     2.6.0                    pypi_0    pypi
ROCM Version: 6.4.43482-0f2d60242
vLLM Version                 : 0.8.5.post1
"""


@pytest.mark.parametrize(
    "paste",
    [str, str.upper, lambda text: text.replace("\n", "\r\n"), lambda text: "> " + text.replace("\n", "\n> ")],
)
def test_collect_env(paste):
    assert find_versions(paste(COLLECT_ENV)) == {
        "pytorch": ("2.6.0+cu124",),
        "cuda": ("12.4",),
        "numpy": ("1.26.4",),
        "onnx": ("1.17.0",),
        "torchvision": ("0.21.0",),
        "vllm": ("0.8.5.post1",),
    }


@pytest.mark.parametrize(
    ("text", "runtime", "version"),
    [
        ("coremltools==8.1", "coreml", "8.1"),
        ("onnxruntime_gpu        1.20.1", "onnxruntime", "1.20.1"),
        ("sglang     0.4.7     /home/user/sglang/python", "sglang", "0.4.7"),
        ("pytorch   2.1.0   py3.10_cuda12.1_cudnn8.9.2_0   pytorch", "pytorch", "2.1.0"),
        ("Name: mlx\r\nVersion: 0.22.0\r\nSummary: arrays", "mlx", "0.22.0"),
        ("flashinfer_python: 0.2.3+cu124torch2.5", "flashinfer", "0.2.3+cu124torch2.5"),
        ("| **PyTorch** | `2.5.0a0+git1a2b` |", "pytorch", "2.5.0a0+git1a2b"),
        ("torch.__version__ = 2.4.0", "pytorch", "2.4.0"),
        ("torch==2.7.0+rocm6.3", "pytorch", "2.7.0+rocm6.3"),
        ("**TensorRT Version**: 8.6.1.6 on a laptop", "tensorrt", "8.6.1.6"),
        ("- ExecuTorch version:\xa00.5", "executorch", "0.5"),
        ("Version: SGLang v0.4.2", "sglang", "0.4.2"),
        ("sglang 0.4.6 post5", "sglang", "0.4.6.post5"),
        ("vLLM Version: 0.5.4@4db5176d", "vllm", "0.5.4"),
        ("### ONNX Runtime Version or Commit ID\n\n1.21.0\n\n### Python version\n\n3.11", "onnxruntime", "1.21.0"),
        ("### TensorFlow version\n\ntf 2.19.0-dev20250107", "tensorflow", "2.19.0.dev20250107"),
        ("- TensorFlow version (use command below): v2.12.0-rc1-12-g0db597d0d75 2.12.0", "tensorflow", "2.12.0"),
        ("MLX version: v0.22.0-14-g1a2b3c4", "mlx", "0.22.0.dev14+g1a2b3c4"),
        ("ROCm 7.0.0 nightly", "rocm", "7.0.0.dev0"),
        ("### ROCm Version\n\nrocm6.3.4", "rocm", "6.3.4"),
        ("version: 4521 (1a2b3c4d)\nbuilt with cc 13.2.0", "llama.cpp", "b4521"),
        ("main: build = 1641 (1a2b3c4)", "llama.cpp", "b1641"),
        ("build: 4521 (1a2b3c4d) with cc", "llama.cpp", "b4521"),
        ("INFO 04-10 [api_server.py:981] vLLM API server version 0.8.2", "vllm", "0.8.2"),
        ('implementation("org.pytorch:executorch-android:1.0.0-rc2")', "executorch", "1.0.0rc2"),
        ("implementation 'org.tensorflow:tensorflow-lite:2.14.0'", "tflite", "2.14.0"),
        ("pod 'onnxruntime-objc', '1.18.0'", "onnxruntime", "1.18.0"),
        ("  - MediaPipeTasksVision (0.10.14):", "mediapipe", "0.10.14"),
        ("docker run lmsysorg/sglang:v0.4.6.post5-cu124", "sglang", "0.4.6.post5"),
        ("image: ghcr.io/ggml-org/llama.cpp:server-cuda-b5849", "llama.cpp", "b5849"),
        (r"C:\Users\user\llama-b5255-bin-win-vulkan-x64>", "llama.cpp", "b5255"),
        ("#1 0x7f12 in ?? () from /opt/rocm-6.4.0/lib/libhsa-runtime64.so.1", "rocm", "6.4.0"),
        # A relative's version stays its own.
        ("mlx-lm==0.21.0", "mlx-lm", "0.21.0"),
        ("litert-lm==0.11.0", "litert-lm", "0.11.0"),
        ("litert_lm_api   0.13.1", "litert-lm", "0.13.1"),
        ("litert-lm-nightly==0.12.0.dev20260510", "litert-lm", "0.12.0.dev20260510"),
        ("litert-lm-api-nightly 0.12.0.dev20260510", "litert-lm", "0.12.0.dev20260510"),
        ("LiteRT-LM version: v0.12.0", "litert-lm", "0.12.0"),
        ("It crashes with LiteRT LM 0.10.1.", "litert-lm", "0.10.1"),
        ('litertlm = "0.10.0"', "litert-lm", "0.10.0"),
        ('implementation("com.google.ai.edge.litertlm:litertlm-android:0.9.0-alpha01")', "litert-lm", "0.9.0a01"),
        ("implementation 'com.google.ai.edge.litertlm:litertlm-jvm:0.16.0'", "litert-lm", "0.16.0"),
        ("https://cdn.jsdelivr.net/npm/@litert-lm/core@0.12.1/wasm", "litert-lm", "0.12.1"),
        ('implementation("com.google.ai.edge.litert:litert:2.1.4")', "litert", "2.1.4"),
        ("llama_cpp_python   0.3.7", "llama-cpp-python", "0.3.7"),
        ("[pip3] pytorch-triton-rocm==3.0.0+rocm6.3.4", "triton", "3.0.0+rocm6.3.4"),
    ],
)
def test_reads_one_version(text, runtime, version):
    assert find_versions(text) == {runtime: (version,)}


@pytest.mark.parametrize(
    "text",
    [
        "torch>=2.1.0",
        "torch~=2.1.0",
        "torch==2.1.*",
        "torch 2.1+",
        "torch==2.1.0; python_version < '3.12'",
        "pip install vllm==0.8.2",
        "pip install \\\n  vllm==0.8.2 \\\n  requests",
        "Collecting aiohttp (from sglang==0.4.5)",
        "pod 'TensorFlowLiteSwift', '~> 2.14.0'",
        "It worked in vllm 0.5.0.",
        "vllm 0.5.0 has no such problem",
        "vllm 0.5.0 (works)",
        "vLLM version (last good): 0.5.0",
        "It worked with:\n\n```\ntorch==2.1.0\nvllm==0.5.0\n```",
        "### Last working version\n\n0.5.0",
        "vllm/vllm-openai:v0.7.3 is fine",
        "vLLM version: 0.5.0 or later",
        "vLLM version: 0.5.0 - 0.7.0",
        "### Name and Version\n\nb4000-b4100",
        "PyTorch version: 2.5 (nightly)",
        "PyTorch version: [e.g. 2.1.0]",
        "ROCm version: 6.3.x",
        "vllm: 35.2",
        "| llama.cpp | 4521 |",
        "version: 1 (1a2b3c4)",
        "vLLM Version: 0.0.0",
        "Version: 1.2.0",
        "Name: requests\nVersion: 2.32.3",
        "### Python version\n\n3.11.4",
        "### TensorFlow version\n\n_No response_\n\n### Bazel version\n\n6.5.0",
        "### Versions\n\nPython 3.11.4",
        "oMLX Version: 0.4.5",
        "react-native-litert-lm 0.3.5",
        "LiteRT version: 0.11.0",
        "LiteRT-LM version: 2.1.4",
        "torch-fidelity==0.3.0",
        "CUDA Driver Version: 535.161.07",
        "| NVIDIA-SMI 535.161.07   Driver Version: 535.161.07   CUDA Version: 12.2 |",
        "iree-compiler==20240828.999",
        "ls: /opt/rocm-6.2.0/lib: No such file or directory",
    ],
)
@pytest.mark.parametrize("subject", ["vllm", "llama.cpp"])
def test_is_not_an_installed_version(text, subject):
    assert find_versions(text, subject) == {}


@pytest.mark.parametrize(
    ("text", "subject", "version"),
    [
        ("### Versions\n\nv1.0.0-rc2\n\ncc the team", "executorch", "1.0.0rc2"),
        ("Versions\r\n\r\n```\r\n0.7.0\r\n```", "executorch", "0.7.0"),
        ("### Name and Version\n\n3761", "llama.cpp", "b3761"),
    ],
)
def test_a_bare_version_is_the_subjects(text, subject, version):
    assert find_versions(text, subject) == {subject: (version,)}
    assert find_versions(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "### ROCm Version\n\nROCm 6.2.0, ROCm 6.1.0",
        "### ROCm Version\n\n- 6.2.0\n- 6.1.0",
        "ROCm: 6.2.0 and 6.1.0",
        "ROCm version: 6.2.0 / 6.1.0",
        "/opt/rocm-6.1.0/bin/rocminfo\nROCm version: 6.2.0",
    ],
)
def test_several_versions_are_all_kept(text):
    assert find_versions(text) == {"rocm": ("6.2.0", "6.1.0")}


def test_the_running_programs_banner_comes_first():
    text = "image: vllm/vllm-openai:v0.7.0\nvllm==0.8.0\nINFO vLLM API server version 0.9.0"
    assert find_versions(text) == {"vllm": ("0.9.0", "0.8.0", "0.7.0")}


def test_only_abbreviations_merge():
    assert find_versions("torch 2.1\ntorch 2.1.2+cpu\ntorch 2.1.2") == {"pytorch": ("2.1.2+cpu",)}
    assert find_versions("torch 2.1\ntorch 2.10\ntorch 2.1.dev3") == {"pytorch": ("2.1", "2.10", "2.1.dev3")}


def test_a_forks_builds_are_not_the_originals():
    assert find_versions("version: 3822 (1a2b3c4d)", "ik_llama.cpp") == {"ik_llama.cpp": ("b3822",)}


@pytest.mark.parametrize("text", ["my_kernels==1.2", "my-kernels      1.2", "My Kernels version: 1.2"])
def test_a_repositorys_own_package(text):
    assert find_versions(text, packages=("my-kernels",)) == {"my-kernels": ("1.2",)}
    assert find_versions(text) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It crashes on an iPhone 15 with iOS 17.4.1.", {"ios": ("17.4.1",)}),
        ("OS Version:          iPhone OS 18.0 (22A3354)", {"ios": ("18.0",)}),
        ("- **macOS version:** Sonoma 14.5", {"macos": ("14.5",)}),
        ("Pixel 8, Android 14", {"android": ("14",)}),
        ("Build fingerprint: 'acme/nova/nova:13/TQ3A/1:user/release-keys'", {"android": ("13",)}),
        ("It works on iOS 17.\nIt crashes on iOS 18.", {"ios": ("18",)}),
        ("minimum_deployment_target=ct.target.iOS17", {}),
        ("libwidget.dylib (built for macOS 15.0 which is newer than running OS)", {}),
        ("ld: warning: object file was built for newer macOS version (14.2) than being linked (13.0)", {}),
        ("'Widget' is only available on macOS 15.0", {}),
        ("The deployment target is iOS 15.0", {}),
        ("I am targeting Android 14", {}),
        ("It was deprecated in macOS 12.0 and needs iOS 17", {}),
        ("The model was converted for iOS 17 and crashes on iOS 16.4", {"ios": ("16.4",)}),
        ("Target platform: Android 14", {"android": ("14",)}),
        ("The app is for iOS 16+ and Android 34, with Android 64-bit libraries", {}),
    ],
)
def test_the_systems_version_is_read(text, expected):
    assert find_versions(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The export fails with ExecuTorch 0.4.0 on a Mac.", {"executorch": ("0.4.0",)}),
        ("This happens on `coremltools` version 7.1, every time.", {"coreml": ("7.1",)}),
        ("It crashes with ONNX Runtime v1.17.3.", {"onnxruntime": ("1.17.3",)}),
        ("The error came with mlx 0.20.0.\n\nmlx==0.21.0", {"mlx": ("0.21.0",)}),
        ("I exported with ExecuTorch 0.4.0 and it fails now.", {}),
        ("Will it fail with mlx 0.22.0?", {}),
        ("Metal 4 comes with mlx 0.30.0.", {}),
    ],
)
def test_a_version_that_a_sentence_names_counts_when_there_is_no_other(text, expected):
    assert find_versions(text) == expected


def test_the_systems_version_comes_last():
    assert list(find_versions("macOS version: 14.5\nmlx==0.21.0")) == ["mlx", "macos"]


def test_the_number_of_versions_is_capped():
    assert len(find_versions("\n".join(f"vllm==0.{n}.0" for n in range(1, 99)))["vllm"]) == MAX_VERSIONS


@pytest.mark.parametrize("runtime", [runtime for runtime, entry in catalogue().items() if entry.banners or entry.hints])
def test_only_the_number_is_captured_by_the_data_files_patterns(runtime):
    for pattern in (*catalogue()[runtime].banners, *catalogue()[runtime].hints):
        assert "{version}" in pattern or "{build}" in pattern or "{system}" in pattern
        assert pattern.count("(") == pattern.count("(?") + pattern.count(r"\(")


NUMBERS = ["1.2", "0.9.1", "4521", "-rc", " post", "a0", "-dev", ".dev3", "+cu124", "-4-g1a2b3c4", "1", ".", "٣", "-"]
OTHERS = ["", "\n", " ", "(", ")", ",", "\ud800", "\0", "### Versions\n"]
LABELS = ["vllm==", "torch version: ", "### Versions\n", "Name: mlx\nVersion: ", "vllm/vllm-openai:v"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(LABELS), st.sampled_from(NUMBERS[:2]), st.lists(st.sampled_from(NUMBERS + OTHERS), max_size=6))
def test_whatever_is_found_is_a_valid_version(label, number, pieces):
    for versions in find_versions(label + number + "".join(pieces), "mlx").values():
        assert all(Version(version).release for version in versions)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hello. I'm using ExecuTorch 1.0.0rc2 on Android.", {"executorch": ("1.0.0rc2",)}),
        ("I use vllm==0.9.1", {"vllm": ("0.9.1",)}),
        ("If I use vllm 0.9.1, it is gone.", {}),
        ("I am on vllm 0.9.1, which works.", {}),
        ("I am running vllm 0.9.1 instead of 0.8.5", {}),
    ],
)
def test_the_reporter_saying_what_they_use(text, expected):
    assert find_versions(text) == expected


@pytest.mark.parametrize(
    ("repo", "answer", "expected"),
    [
        ("google-ai-edge/LiteRT-LM", "0.12.0", {"litert-lm": ("0.12.0",)}),
        ("google-ai-edge/LiteRT-LM", "0.12.0, LiteRT 2.1.4", {"litert-lm": ("0.12.0",), "litert": ("2.1.4",)}),
        ("google-ai-edge/LiteRT-LM", "2.1.4", {}),
        ("google-ai-edge/LiteRT", "2.1.4", {"litert": ("2.1.4",)}),
        ("google-ai-edge/LiteRT", "0.12.0", {}),
        ("someone/plugin", "0.14.5", {}),
    ],
)
def test_litert_and_litert_lm_keep_their_own_numbers(repo, answer, expected):
    body = f"### Version\n\n{answer}\n\n### Log\n\ncom.google.ai.edge.litertlm.LiteRtLmJniException: Failed"
    assert read_thread(Issue(repo=repo, number=1, title="Crash", body=body)).versions == expected
