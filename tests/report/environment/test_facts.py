import pytest

from bot.report.environment.vocabulary import vocabulary
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue

VALUES = [(name, value, entry) for name, kind in vocabulary().items() for value, entry in kind.values.items()]


def environment(body, **issue):
    return read_thread(Issue(body, **issue)).environment


@pytest.mark.parametrize(("name", "value", "text"), [(n, v, text) for n, v, each in VALUES for text in each.examples])
def test_examples_show_their_value(name, value, text):
    assert value in environment(text).values(name)


@pytest.mark.parametrize(
    ("name", "value", "text"), [(n, v, text) for n, v, each in VALUES for text in each.counterexamples]
)
def test_counterexamples_do_not(name, value, text):
    assert value not in environment(text).values(name)


@pytest.mark.parametrize(
    "text", ["OS:\xa0Windows\xa011", "\x1b[1mOS:\x1b[0m \x1b[32mWindows 11\x1b[0m", "O\0S: Win\0dows"]
)
def test_pasted_characters_hide_no_fact(text):
    assert environment(f"```\n{text}\n```").values("os") == ["windows"]


def test_a_fence_that_the_body_leaves_open_does_not_swallow_the_comments():
    comment = Comment(id=1, body="This is on Windows.", author="reporter")
    assert environment("```\nKilled", author="reporter", comments=(comment,)).values("os") == ["windows"]
