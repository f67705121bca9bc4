"""The crashes of a whole thread: whose they are, and which one leads."""

from collections.abc import Sequence
from dataclasses import replace

from bot.extract.assembly.repeats import adds_frames, is_quote, is_same
from bot.extract.crashes import MAX_CRASHES, printed_crashes
from bot.extract.model import Crash, Post
from bot.extract.told.crash import or_as_told


def extract_crashes(text: str, title: str = "") -> tuple[Crash, ...]:
    """The crashes of one text, the primary first. The `title` chooses among them, and is read when there is none."""
    return or_as_told(printed_crashes(text, title), text, title)


def read_posts(posts: Sequence[Post], title: str = "") -> tuple[Crash, ...]:
    """`posts[0]` is the issue's body. The primary crash is first, then the reporter's others, then everyone's."""
    reporters: list[Crash] = []
    others: list[Crash] = []
    for number, post in enumerate(posts):
        crashes = printed_crashes(post.text, title)
        found = [replace(crash, post=number, by_reporter=post.by_reporter) for crash in crashes]
        if not found:
            continue
        if post.by_reporter:
            # Quoting somebody else's crash does not make it the reporter's own.
            unquoted = printed_crashes(_without_quotes(post.text)) if others and ">" in post.text else found
            found = [crash for crash in found if _is_among(crash, unquoted) or not _is_among(crash, others)]
            reporters = _with_newer(reporters, found)
            others = [crash for crash in others if _is_news(crash, reporters)]
        else:
            others += [crash for crash in found if _is_news(crash, reporters + others)]
            del others[MAX_CRASHES:]
    if posts and (reporters or not others):
        reporters = list(or_as_told(tuple(reporters), posts[0].text, title))
    if others and not reporters:
        reporters = [replace(others.pop(0), by_reporter=True)]
    return tuple(reporters + others)[:MAX_CRASHES]


def _with_newer(known: list[Crash], found: list[Crash]) -> list[Crash]:
    """The reporter's crashes after one more post, which may complete an earlier one or take the lead."""
    new = [crash for crash in found if not _is_among(crash, known)]
    known = [
        next((crash for crash in found if adds_frames(crash, each) and is_same(crash, each)), each) for each in known
    ]
    takes_lead = bool(new) and new[0] is found[0] and new[0].fingerprint is not None
    return (new + known if takes_lead else known + new)[:MAX_CRASHES]


def _is_among(crash: Crash, known: Sequence[Crash]) -> bool:
    return any(is_same(crash, each) or is_quote(crash, each) for each in known)


def _is_news(crash: Crash, known: Sequence[Crash]) -> bool:
    return not _is_among(crash, [each for each in known if not adds_frames(crash, each)])


def _without_quotes(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if not line.startswith(">"))
