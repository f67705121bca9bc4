"""A report's crash where no program's output says what went wrong."""

from itertools import chain

from bot.extract.crashes import lone_crash, printed_crashes
from bot.extract.identity.message import is_signal_only
from bot.extract.logs.clean import FENCE, clean_text
from bot.extract.logs.log import Log
from bot.extract.model import Crash
from bot.extract.told.sentences import has_cue, named_signals, titles_errors, told_errors
from bot.extract.told.title import as_a_line, invites_a_search, is_about_a_failure, without_tags


def or_as_told(printed: tuple[Crash, ...], body: str, title: str) -> tuple[Crash, ...]:
    """An error in the title takes the lead from a bare signal. Sentences are read only when there is nothing else."""
    if (printed and not _is_bare_signal(printed[0])) or not is_about_a_failure(title):
        return printed
    in_title = printed_crashes(as_a_line(title))[:1]
    if in_title and not _is_bare_signal(in_title[0]):
        return in_title
    return printed or _from_sentences(body, title) or in_title


def _from_sentences(body: str, title: str) -> tuple[Crash, ...]:
    if not invites_a_search(title):
        return ()
    places = ((body, told_errors), (without_tags(title), titles_errors))
    logs = [(Log(clean_text(text)), read) for text, read in places if has_cue(text) or FENCE in text]
    errors = ((finding, log) for log, read in logs for finding in read(log, title))
    signals = ((finding, log) for log, _ in reversed(logs) for finding in named_signals(log, title))
    return next(((lone_crash(finding, log),) for finding, log in chain(errors, signals)), ())


def _is_bare_signal(crash: Crash) -> bool:
    return not crash.frames and is_signal_only(crash.type, crash.message)
