from pathlib import Path

import pytest

from bot.extract import extract_crashes
from bot.extract.formats.base import MAX_FRAMES
from bot.extract.model import Frame
from bot.extract.stack import make_frame, read_stack, rows_matching
from bot.text.pattern import Pattern

SAMPLES = Path(__file__).parent / "samples"
read_row = rows_matching(Pattern(r"(?P<number>\d+) (?P<function>\w+)"))


@pytest.mark.parametrize(
    ("text", "names", "end"),
    [
        ("0 a|||1 b|noise|2 c|noise", "abc", 6),
        ("0 a|1 b|0 c", "ab", 2),
        ("0 a|0 a|1 b|1 b", "ab", 4),
        ("0 a|0 b|1 c", "abc", 3),
        ("0 a|noise|0 b", "a", 1),
        ("0 a|" + "noise|" * 9 + "1 b", "a", 1),
        ("noise|0 a", "", 0),
    ],
)
def test_where_a_stack_ends(text, names, end):
    stack = read_stack(text.split("|"), 0, read_row)
    assert ("".join(frame.function for frame in stack.frames), stack.end) == (names, end)


@pytest.mark.parametrize("step", [1, -1])
def test_a_deep_stack_is_read_to_its_end_and_keeps_its_innermost_frames(step):
    stack = read_stack([f"{depth} f{depth}" for depth in range(500)][::step], 0, read_row, step=step)
    assert (stack.frames[0].function, len(stack.frames), stack.end) == ("f0", MAX_FRAMES, 500)


def test_frame_parts():
    frame = make_frame("run(int)+12", "/data/base.apk!libengine.so", r"C:\app\run.cpp:12:7")
    assert frame == Frame("run", "libengine.so", r"C:\app\run.cpp", 12)
    assert make_frame("??", "???", "??:0") == Frame()


def test_a_name_megabytes_away_is_not_the_frames_own():
    assert make_frame("first_export + 37235064").function is None


def test_one_segfault_has_one_fingerprint_whichever_tool_printed_it():
    names = (
        "gdb/segfault gdb/wrapped gdb/all-threads lldb/segfault lldb/all-threads sanitizer/segfault backtrace/glibc "
        "backtrace/open-mpi glog/segfault glog/abseil llvm/symbolised llvm/unsymbolised"
    )
    logs = ((SAMPLES / f"{name}.txt").read_text(encoding="utf-8") for name in names.split())
    fingerprints = {extract_crashes(log)[0].fingerprint for log in logs}
    assert len(fingerprints) == 1
    assert None not in fingerprints
