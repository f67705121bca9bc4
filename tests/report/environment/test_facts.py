import pytest

from bot.report.environment.vocabulary import vocabulary
from bot.report.reading import read_thread
from bot.report.thread import Issue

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
