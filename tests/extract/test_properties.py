"""What holds for every text, and for every sample however it is pasted."""

import html
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.extract import extract_crashes
from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.assembly.surroundings import MAX_CONTEXT, MAX_EXCERPT
from bot.extract.crashes import MAX_CRASHES
from bot.extract.formats.base import MAX_FRAMES
from bot.extract.identity.fingerprint import stable_fragments

SAMPLES = {
    f"{path.parent.name}/{path.stem}": path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parent / "samples").glob("*/*.txt"))
}
LINES = sorted({line for text in SAMPLES.values() for line in text.splitlines()})
seeded = settings(derandomize=True, database=None, deadline=None)


def prefixed(prefix):
    return lambda text: "\n".join(prefix + line for line in text.split("\n"))


def with_other_addresses(text):
    digits = random.Random(0)
    return re.sub(r"(?<=\b0x[0-9a-f]{6})[0-9a-f]{6,}\b", lambda low: "".join(digits.sample(low[0], len(low[0]))), text)


# In the order in which they happen: to the program, in its logger, in the terminal, in the issue.
PASTINGS = {
    "other addresses": with_other_addresses,
    "coloured": lambda text: "\n".join(f"\x1b[1;31m{line}\x1b[0m" for line in text.split("\n")),
    "vllm": prefixed("(EngineCore_DP0 pid=7) ERROR 03-12 09:15:02 [core.py:71] "),
    "rank": prefixed("[rank3]: "),
    "timestamped": prefixed("2026-03-12T09:15:02.1234567Z "),
    "journald": prefixed("Mar 12 09:15:02 host serve[812]: "),
    "compose": prefixed("server-1  | "),
    "indented": prefixed("    "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "fenced": lambda text: f"### What happened?\n\nI get this:\n\n```shell\n{text}\n```\n\nThanks.",
    "html-escaped": lambda text: f"<details><summary>Log</summary><pre>\n{html.escape(text)}\n</pre></details>",
    "quoted": prefixed("> "),
    "crlf": lambda text: text.replace("\n", "\r\n"),
}


def primary(text):
    return [(crash.type, crash.fingerprint) for crash in extract_crashes(text)[:1]]


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_way_of_pasting_keeps_the_fingerprint(sample):
    text = SAMPLES[sample]
    assert {way: primary(paste(text)) for way, paste in PASTINGS.items()} == dict.fromkeys(PASTINGS, primary(text))


@settings(seeded, max_examples=300)
@given(st.sampled_from(sorted(SAMPLES)), st.sets(st.sampled_from(list(PASTINGS)), min_size=2, max_size=6))
def test_stacked_ways_of_pasting_keep_the_fingerprint(sample, ways):
    text = SAMPLES[sample]
    for way in filter(ways.__contains__, PASTINGS):
        text = PASTINGS[way](text)
    assert primary(text) == primary(SAMPLES[sample])


@pytest.mark.parametrize("sample", SAMPLES)
def test_an_excerpt_reads_as_the_same_crash(sample):
    crashes = extract_crashes(SAMPLES[sample])
    again = [extract_crashes(crash.excerpt)[0] for crash in crashes]
    assert [(crash.fingerprint, crash.culprit) for crash in again] == [(c.fingerprint, c.culprit) for c in crashes]


any_characters = st.text(st.characters(exclude_categories=()), max_size=20)  # lone surrogates too
damaged_lines = st.builds(
    lambda line, start, length, noise: line[:start] + noise + line[start + length :],
    st.sampled_from(LINES),
    st.integers(0, 120),
    st.integers(0, 40),
    any_characters,
)


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from(LINES) | damaged_lines | any_characters | st.just("```"), max_size=25))
def test_any_text_gives_crashes_within_the_limits(lines):
    crashes = extract_crashes("\n".join(lines))
    assert len(crashes) <= MAX_CRASHES
    for crash in crashes:
        assert crash.type or crash.message or crash.frames
        assert len(crash.message) <= MAX_MESSAGE
        assert len(crash.frames) <= MAX_FRAMES
        assert len(crash.context.encode()) <= 4 * MAX_CONTEXT  # and it can be encoded
        assert len(crash.excerpt) <= MAX_EXCERPT
        assert all(fragment in crash.message for fragment in stable_fragments(crash.message))
