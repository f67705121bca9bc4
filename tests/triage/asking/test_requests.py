import pytest

from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.triage.asking.requests import best_request, missing, own_questions, request
from bot.triage.config import Question
from tests.support import crashes

HANG = "```\nHW Exception by GPU node-1 (Agent handle: 0x55d0) reason :GPU Hang\n```\n"
DMESG = "```\n[ 8113.402211] amdgpu 0000:03:00.0: amdgpu: GPU reset begin!\n```\n"
STRIPPED = "backtrace:\n#00 pc 0000000000051a10  /data/app/x/libw.so\n#01 pc 0000000000051b20  /data/app/x/libw.so"


def read(body):
    return read_thread(Issue(body))


@pytest.mark.parametrize(
    ("body", "name", "recipe"),
    [
        ("The app crashes on my Android phone.", "trace", "adb logcat"),
        ("It crashed on my iPhone.", "trace", "Xcode"),
        ("It crashes with a CUDA error.", "trace", "CUDA_LAUNCH_BLOCKING=1"),
        ("```\nSegmentation fault (core dumped)\n```", "trace", "gdb -batch"),
        (STRIPPED, "symbols", "ndk-stack"),
        (HANG, "kernel-log", "dmesg"),
        (f"OS: Windows 11\n\n{HANG}", "kernel-log", "Event Viewer"),
        (HANG + DMESG, None, ""),
        ("It doesn't crash, and never crashed: it is only slow.", None, ""),
        (crashes.QUESTION, None, ""),
        (crashes.unknown_crash(), None, ""),
    ],
)
def test_the_request_fits_the_failure(body, name, recipe):
    assert missing(read(body)) == name
    assert name is None or recipe in request(name, read(body), {})


@pytest.mark.parametrize(
    ("body", "name"),
    [(crashes.unknown_crash(), "versions"), (crashes.alignment_crash(), None), (HANG + DMESG, "versions")],
)
def test_nothing_is_asked_for_that_is_there(body, name):
    assert best_request(read(body), {}) == name


def test_a_repositorys_question_is_dropped_once_its_output_is_pasted():
    own = {
        "log": Question.model_validate({"text": "Attach the output of `dmesg -T`.", "when": {"message": "GPU Hang"}})
    }
    assert [own_questions(read(body), own) for body in (HANG, HANG + DMESG, crashes.CONFIRMED)] == [["log"], [], []]
