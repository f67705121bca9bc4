import pytest
import re2

from bot.extract import extract_crashes
from bot.extract.data_files import load_table

EXAMPLES = [
    (pattern, example, group)
    for group in load_table("error_lines")["groups"]
    for pattern, example in group["patterns"].items()
]


@pytest.mark.parametrize(("pattern", "example", "group"), EXAMPLES, ids=[example[:60] for _, example, _ in EXAMPLES])
def test_every_pattern_reads_its_example(pattern, example, group):
    expected = re2.search(pattern, example).groupdict().get("message") or example
    (crash,) = extract_crashes(example)
    assert (crash.format, crash.type, crash.message) == (group["format"], group.get("type", "error"), expected)


@pytest.mark.parametrize(
    "prefix",
    [
        "03-12 09:15:02.123  811  812 {} ExecuTorch: ",
        "03-12 09:15:02.123: {}/ExecuTorch(811): ",
        "2026-03-12 09:15:02.123  811-812 ExecuTorch     com.example.app     {}  ",
    ],
)
def test_a_runtimes_error_in_logcat_is_read_whatever_it_says(prefix):
    text = "The tensor at index 0 has no buffer"
    assert [crash.message for crash in extract_crashes(prefix.format("E") + text)] == [text]
    assert extract_crashes(prefix.format("I") + text) == ()
    assert extract_crashes(prefix.format("E").replace("ExecuTorch", "Camera") + text) == ()
