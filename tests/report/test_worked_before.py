import pytest

from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.report.versions.finding import find_commits, find_versions, find_worked_before

SHA = "1a2b3c4d5e6f7a8b9c0d1a2b3c4d5e6f7a8b9c0d"


@pytest.mark.parametrize(
    ("runtime", "text", "good", "bad"),
    [
        ("mlx", "It works in v0.20.0 but crashes in v0.21.1.", "0.20.0", "0.21.1"),
        ("mlx", "mlx 0.21.1 fails, while mlx==0.20.0 is fine", "0.20.0", "0.21.1"),
        ("mlx", "This worked with 0.20.0.", "0.20.0", None),
        ("mlx", "Downgrading to `v0.20.0` fixes it.\n\nmlx==0.22.0", "0.20.0", "0.22.0"),
        ("mlx", "This didn't happen in 0.20.0.", "0.20.0", None),
        ("mlx", "The same script ran successfully with mlx 0.20.0", "0.20.0", None),
        ("mlx", "Version 0.20.0 runs without problems.\n\nmlx==0.22.0", "0.20.0", "0.22.0"),
        ("mlx", "mlx 0.20.0 is ok, but 0.21.0 crashes", "0.20.0", "0.21.0"),
        ("mlx", "Reverting to 0.20.0 fixes the crash.", "0.20.0", None),
        ("mlx", "It aborts after upgrading from 0.20.0 to 0.21.0.", "0.20.0", "0.21.0"),
        ("pytorch", "All is fine on 2.5, 2.6.0 and 2.7.1.\nPyTorch version: 2.8.0", "2.7.1", "2.8.0"),
        ("vllm", "No such error in 0.6.6; 0.6.6.post1 crashes", "0.6.6", "0.6.6.post1"),
        ("llama.cpp", "Last working build: b4500\nversion: 4521 (1a2b3c4)", "b4500", "b4521"),
        ("llama.cpp", f"### First Bad Commit\r\n\r\n{SHA}\r\n\r\n### Log", None, SHA),
        ("llama.cpp", f"### First Bad Commit\n\nhttps://example.com/a/b/commit/{SHA}", None, SHA),
        ("iree", f"{SHA} is the first bad commit", None, SHA),
        ("iree", "git bisect good 9f8e7d6\ngit bisect bad 1a2b3c4", "9f8e7d6", "1a2b3c4"),
        (None, "It was working at 9f8e7d6, but fails at 1a2b3c4.", "9f8e7d6", "1a2b3c4"),
    ],
)
def test_what_worked_and_what_fails(runtime, text, good, bad):
    assert find_worked_before(text, runtime) == (good, bad)


@pytest.mark.parametrize(
    "text",
    [
        "It doesn't work in v0.20.0.",
        "It works with Python 3.10.4 but fails with 3.12.1.",
        "It worked with numpy 1.26.4.",
        "It worked with a temperature of 0.7.",
        "It works in v0.22.0 but fails in v0.20.0.",
        "The small one works fine on v0.21.0.\n\nmlx==0.21.0",
        "It works in v0.20.0.",
        "Downgrading to v0.20.0 did not help.",
        "I don't know if it worked in v0.20.0.",
        "### First Bad Commit\n\n_No response_\n\n### Log\n\n1a2b3c4",
        "### First Bad Commit\n\nNo idea, I only ever tried 1a2b3c4",
    ],
)
def test_in_doubt_nothing_worked_before(text):
    assert find_worked_before(text, "mlx") is None


@pytest.mark.parametrize(
    "body", ["It worked in widget 0.9.1, and fails in widget 0.9.2.", "Widget 0.9.1 is fine.\n\nwidget==0.9.2"]
)
def test_an_unlisted_project_goes_by_its_repositorys_name(body):
    assert read_thread(Issue(body, repo="acme/Widget")).worked_before == ("0.9.1", "0.9.2")
    assert read_thread(Issue(body, repo="acme/gearbox")).worked_before is None


@pytest.mark.parametrize(
    ("sentence", "installed"),
    [
        ("I upgraded to mlx==0.22.0 and it still fails.", "0.22.0"),
        ("Updated mlx to v0.22.0, same error.", "0.22.0"),
        ("After upgrading to 0.22.0, I still get the crash.", "0.22.0"),
        ("I upgraded to mlx 0.22.0, thanks!", "0.20.0"),
        ("I upgraded to mlx 0.22.0 and it still works.", "0.20.0"),
        ("I upgraded CMake to 3.30.1 and it still fails.", "0.20.0"),
        ("Have you upgraded to 0.22.0 and still seen it?", "0.20.0"),
    ],
)
def test_an_upgrade_that_did_not_help_outdates_the_older_version(sentence, installed):
    assert find_versions(f"mlx==0.20.0\n\n{sentence}", "mlx") == {"mlx": (installed,)}


def test_an_upper_bound_is_not_a_build_that_worked():
    assert find_worked_before("It works fine on builds < b4069\nversion: 4100 (1a2b3c4)", "llama.cpp") is None


def test_the_version_that_worked_is_not_the_installed_one():
    text = "It worked in v0.20.0, but v0.21.0 crashes.\n\nMy environment now\n\nmlx==0.20.0\nnumpy==2.1.0"
    assert find_versions(text, "mlx") == {"numpy": ("2.1.0",)}


@pytest.mark.parametrize(
    ("runtime", "text", "commits"),
    [
        ("llama.cpp", "version: 4521 (1a2b3c4)", ("1a2b3c4",)),
        ("iree", f"IREE compiler version 3.1.0rc20250107 @ {SHA}", (SHA,)),
        ("iree", f"### Version information\n\n{SHA}", (SHA,)),
        ("executorch", "executorch==0.5.0a0+1a2b3c4\ntorch==2.6.0a0+git9f8e7d6", ("1a2b3c4",)),
        ("mlx", "I built from commit `1a2b3c4`.", ("1a2b3c4",)),
        ("mlx", "Commit: 9f8e7d6 (works)", ()),
        ("mlx", "See commit 9f8e7d6 for the idea.", ()),
    ],
)
def test_the_commits_of_the_reporters_own_build(runtime, text, commits):
    assert find_commits(text, runtime) == commits
