"""An issue's title: what it is about, and the error that it may hold."""

from bot.extract.data_files import pattern_set
from bot.extract.identity.message import is_same_text
from bot.extract.identity.volatile import stable_words
from bot.text.pattern import Pattern

MAX_TITLE = 1000  # characters
QUOTE_WORDS = 4

# `[Bug]` and `Bug:`, but not a logger's `[method.cpp:12]` or an error's `[reshape] Cannot`.
_TAGS = Pattern(r"^(?:\s*(?:\[(?:[A-Z][\w /-]*|bug)\]:?|(?i:(?:\w+\.? )?bug|issue|question|help):))*\s*")
_CIRCUMSTANCES = Pattern(r" (?:when|while|after) (?:I |\w+ing )[^\"`]*$")


def is_about_a_failure(title: str) -> bool:
    """Whether the issue may report a failed run, and is no proposal or failed build."""
    if is_a_proposal(title):
        return False
    return not pattern_set("told", "builds").found_in(title) or pattern_set("told", "runs").found_in(title)


def invites_a_search(title: str) -> bool:
    """Whether the body's sentences are worth reading. A log that is pasted alone has no title."""
    return not title or any(pattern_set("told", key).found_in(title) for key in ("trouble", "about_a_run", "signals"))


def is_a_proposal(title: str) -> bool:
    return pattern_set("told", "other_subjects").found_in(title)


def quoted_by(title: str, message: str) -> int:
    """How much of the message the title quotes: the runs of words that they have in common."""
    said, words = " ".join(stable_words(message[:MAX_TITLE])), stable_words(title[:MAX_TITLE])
    runs = (" ".join(words[start : start + QUOTE_WORDS]) for start in range(len(words) - QUOTE_WORDS + 1))
    return sum(f" {run} " in f" {said} " for run in runs) + is_same_text(message, title[:MAX_TITLE])


def as_a_line(title: str) -> str:
    """The title without what its writer put around an error."""
    return _CIRCUMSTANCES.remove(without_tags(title))


def without_tags(title: str) -> str:
    return _TAGS.remove(title[:MAX_TITLE])
