from pathlib import Path

import pytest

from bot.diagnose.rules.documents import DocumentError, read_document
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.source.model import Origin
from bot.triage.config import Config
from bot.triage.routing import route
from tests.support.crashes import unknown_crash

CONFIG = b"""
components:
  - {label: cuda, fields: {Backend: CUDA}, paths: "cuda/**", facts: {accelerator: nvidia}}
  - {label: vulkan, fields: {Backend: Vulkan}, paths: "vulkan/**", messages: ["vk::", VK_ERROR], titles: Vulkan}
  - {label: metal, facts: {os: macos}}
"""
COMPONENTS = read_document("config", CONFIG).validate(Config).components
IN_CUDA, FRAMELESS = unknown_crash(path="/src/cuda/pool.py"), "```\nRuntimeError: the pool has no free sprocket\n```"
VULKAN_ERROR = "```\nRuntimeError: vk::Queue::submit: ErrorDeviceLost\n```"


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("", IN_CUDA, "cuda"),
        ("", VULKAN_ERROR, "vulkan"),
        ("Vulkan stops", FRAMELESS, "vulkan"),
        ("", f"OS: macOS 15\n\n{FRAMELESS}", "metal"),
        ("", "```\n/src/vulkan/queue.cpp:41: GGML_ASSERT(queue != nullptr) failed\n```", "vulkan"),
        ("", f"### Backend\n\nVulkan\n\n### Log\n\n{IN_CUDA}", "vulkan"),
        ("", f"### Backend\n\nCUDA, Vulkan\n\n### Log\n\n{VULKAN_ERROR}", "vulkan"),
        ("", f"### Backend\n\nCPU\n\n### Log\n\n{IN_CUDA}", None),
        ("", f"### Backend\n\n_No response_\n\n### Log\n\n{IN_CUDA}", "cuda"),
        ("Vulkan is fine", IN_CUDA, "cuda"),
        ("", FRAMELESS, None),
    ],
)
def test_the_best_evidence_decides(title, body, expected):
    component = route(read_thread(Issue(body, title=title)), COMPONENTS)
    assert (component and component.label) == expected


def test_the_origin_routes_a_crash_without_frames():
    assert route(read_thread(Issue(FRAMELESS)), COMPONENTS, Origin("lib/cuda/pool.py", 3, "0" * 40)).label == "cuda"


@pytest.mark.parametrize(
    ("component", "fault"),
    [
        ("{label: a}", "needs `paths`"),
        ("{label: a, facts: {os: windos}}", "windows"),
        ("{label: a, paths: b, assignees: a b}", "assignees"),
    ],
)
def test_a_fault_is_named(component, fault):
    with pytest.raises(DocumentError) as caught:
        read_document("config", f"components: [{component}]".encode()).validate(Config)
    assert fault in str(caught.value.problems[0])


@pytest.mark.parametrize(
    ("component", "matches"),
    [
        ({"paths": ["widget/adapters.py"]}, True),
        ({"paths": ["widget/**"]}, True),
        ({"paths": ["widget/"]}, True),
        ({"paths": ["**/adapters.*"]}, True),
        ({"paths": ["idget/*"]}, False),
        ({"functions": ["load_*"]}, True),
        ({"functions": ["load"]}, False),
    ],
)
def test_the_innermost_component_wins(component, matches):
    config = Config(components=[{"label": "outer", "paths": ["run.py"]}, {"label": "inner", **component}])
    assert route(read_thread(Issue(unknown_crash())), config.components).label == ("inner" if matches else "outer")


def test_the_example_config_routes_by_backend():
    content = (Path(__file__).parents[2] / "examples" / "llama.cpp.yml").read_bytes()
    components = read_document("config", content).validate(Config).components
    logs = (f"```\n/src/ggml/src/ggml-cuda/ggml-cuda.cu:75: {name} error\n```" for name in ("CUDA", "ROCm"))
    assert [route(read_thread(Issue(log)), components).label for log in logs] == ["Nvidia GPU", "AMD GPU"]
