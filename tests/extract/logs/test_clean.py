import json

import pytest

from bot.extract import extract_crashes
from bot.extract.logs import clean
from bot.extract.logs.log import MAX_LINE, Log, split_prefixes

TRACEBACK = """\
Traceback (most recent call last):
  File "/home/user/app/serve.py", line 9, in <module>
    load()
  File "/home/user/app/model.py", line 4, in load
    raise ValueError(reason)
ValueError: the checkpoint has no embedding table"""
EXPECTED = [("ValueError", "the checkpoint has no embedding table", ["load", "<module>"])]


def read(text):
    return [(crash.type, crash.message, [frame.function for frame in crash.frames]) for crash in extract_crashes(text)]


@pytest.mark.parametrize(
    "prefix",
    [
        "> > ",
        "[2026-03-12 09:15:02 DP1 TP3] ",
        "2026-03-12 09:15:02 | ERROR | stderr | ",
        "2026-03-12 09:15:02,123 - app.worker - ERROR - ",
        "(RayWorkerWrapper pid=41, ip=192.0.2.1) [rank1]: ",
        "E0312 09:15:02.123000 811 torch/_guards.py:300] [0/0] ",
        "03-12 09:15:02.123  811  812 F DEBUG   : ",
        "2026-03-12 09:15:02.123  811-812  DEBUG   crash_dump64   A  ",
        "E/AndroidRuntime( 811): ",
        "[9:15:02 PM] Mar 12 09:15:02 host app[811]: [38593] ",
        "[  812.331002] ",
        "#9 130.8 ",
        "[1,0]<stderr>:",
        "0.00.165.104 E ",
        "E       ",
        "Mar  2 09:15:02 host serve: #011",
        "2026-03-12T09:15:02.123456789Z stderr F ",
        "[pod/api-7d9f/main] (raylet) ",
        "0|app    | ",
        "2026-03-12 09:15:02.123+0100 Notes[811:9021] flutter: ",
        "ERROR    test_sanity:test_sanity.py:34 ",
    ],
)
def test_prefixes_are_removed(prefix):
    assert split_prefixes(f"{prefix}the text").text == "the text"


def test_any_tag_is_a_prefix_before_a_row_of_a_stack():
    assert split_prefixes("[worker]     at Notes.Model.Load()").text == "at Notes.Model.Load()"


def test_an_errors_first_words_are_no_host_and_service():
    assert split_prefixes("Mar 12 09:15:02 fatal error: no device").text == "fatal error: no device"


@pytest.mark.parametrize(
    "line",
    [
        "#0  0x00007f in main ()",
        ">>> import torch",
        "[reshape] Cannot reshape",
        "E 00:00:15.43 executorch:method.cpp:69] text",
        "frame #0: libc.dylib`abort + 8",
        "*** stack smashing detected ***",
    ],
)
def test_what_formats_read_is_no_prefix(line):
    assert split_prefixes(line).text == line


@pytest.mark.parametrize(
    "pasted",
    [
        json.dumps({"error": TRACEBACK + "\n", "code": 500}, indent=1).replace('\\n",', "\\n\\n"),
        TRACEBACK.replace("\n", " "),
        TRACEBACK.replace("\n", "<br>"),
        TRACEBACK.replace("\n", "\n\n"),
        TRACEBACK.replace("\n", "\r"),
        f"It fails: ```{TRACEBACK}``` every time.",
        f"`{TRACEBACK}`",
        "\n".join(f"# {line}" for line in TRACEBACK.split("\n")),
        "\n".join(f"<step {n} of build> {line}" for n, line in enumerate(TRACEBACK.split("\n"))),
        "\n".join(f"[31m{line}[0m" for line in TRACEBACK.split("\n")),
        TRACEBACK.replace('"', "“"),
    ],
    ids=["json", "one line", "br", "double-spaced", "cr", "glued fences", "backticks", "comments", "unknown prefix",
         "colour without escape", "curly quotes"],
)  # fmt: skip
def test_a_mangled_traceback_reads_like_a_clean_one(pasted):
    assert read(pasted) == EXPECTED


def test_lines_broken_at_the_terminals_edge_are_joined():
    folder = "/home/user/venv/lib/python3.11/site-packages/engine"
    lines = [f'  File "{folder}/{name}.py", line 7, in initialize_{name}' for name in ("core", "cache", "pool")]
    lines.append("ValueError: to serve one request, more memory is needed than the cache has been given")
    wrapped = "\n".join(line[start : start + 80] for line in lines for start in range(0, len(line), 80))
    assert wrapped != "\n".join(lines)
    assert read(wrapped) == read("\n".join(lines))


def test_lines_of_equal_length_are_not_joined():
    lines = [
        f"load_tensors: tensor {number} of 9 has been read from the file and was put on the device"
        for number in range(9)
    ]
    assert list(Log("\n".join(lines))) == lines


def test_a_windows_path_keeps_its_backslash_n():
    assert read(r"OSError: cannot map C:\new\tensors.bin")[0][1] == r"cannot map C:\new\tensors.bin"


def test_a_lone_surrogate_is_replaced():
    assert read("ValueError: bad token \ud83d in the prompt")[0][1] == "bad token \ufffd in the prompt"


def test_a_long_line_is_cut():
    assert len(Log("x" * (MAX_LINE + 1))[0]) == MAX_LINE


def test_a_long_text_keeps_its_head_and_tail(monkeypatch):
    monkeypatch.setattr(clean, "MAX_TEXT", 1000)
    filler = "step done\n" * 200
    text = f"KeyError: 'first'\n\n{filler}\nKeyError: 'middle'\n\n{filler}\nKeyError: 'last'"
    assert [message for _, message, _ in read(text)] == ["'first'", "'last'"]
