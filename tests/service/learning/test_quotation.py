import pytest

from bot.service.learning.quotation import quotable

STEP = "Set `WIDGET_LAZY=1` before the import."


@pytest.mark.parametrize("answer", [STEP, f"Hi @someone,\r\nThanks for the report!\r\n{STEP}\r\nThank you.\r\n"])
def test_greetings_and_thanks_are_left_out(answer):
    assert quotable(answer) == STEP


def test_code_is_not_read_as_prose():
    answer = "Run this first:\n\n```sh\nwidget warm --now -i ? @all\n```"
    assert quotable(answer) == answer


@pytest.mark.parametrize(
    "answer",
    [
        f"{STEP} Does that help?",
        f"{STEP} Then rerun the script above.",
        f"{STEP} cc @someone",
        f"Yes. {STEP}",
        f"> It fails\n\n{STEP}",
        f"{STEP} <!-- hidden -->",
        f"{STEP} ![screen](https://example.org/a.png)",
        "Upgrade to the latest release, which has the fix.",
        "Remove the third line of your script.",
        "The set of adapters is frozen by then.",
        "Try again.",
        f"{STEP} " * 20,
    ],
)
def test_what_needs_its_thread_is_not_quoted(answer):
    assert quotable(answer) is None
