"""When a piece of text came into the code or left it. A few versions of a few files are read, never a whole history."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import islice

from bot.source.code import without_comment
from bot.source.files import Change
from bot.source.inquiry import Inquiry
from bot.text.pattern import Pattern

MAX_CHANGES = 400  # to one file
RECENT_CHANGES = 20
MAX_FILES = 6  # that hold a name
MAX_RENAMES = 3

Holds = Callable[[str], bool]


def turning_point(inquiry: Inquiry, path: str, after: int, until: int, holds: Holds) -> Change | None:
    """The change in (after, until] from which on something holds of the file."""
    changes = list(islice(inquiry.files.changes(path, after, until), MAX_CHANGES))[::-1]
    inquiry.files.prefetch(blob for change in changes for blob in (change.old, change.new))
    if not changes or holds(inquiry.files.blob(changes[0].old)) or not holds(inquiry.files.blob(changes[-1].new)):
        return None
    return changes[bisect_left(changes, True, key=lambda change: holds(inquiry.files.blob(change.new)))]


def last_turning_point(inquiry: Inquiry, path: str, after: int, until: int, holds: Holds) -> Change | None:
    """Like `turning_point`, but among the last changes it also sees what was taken out and put back."""
    recent = list(islice(inquiry.files.changes(path, after, until), RECENT_CHANGES))
    texts = inquiry.files.blobs([blob for change in recent for blob in (change.old, change.new)])
    for change in recent:
        if not holds(texts[change.old]):
            return change if holds(texts[change.new]) else None
    return turning_point(inquiry, path, after, recent[-1].position - 1, holds) if recent else None


def first_use(inquiry: Inquiry, name: str, after: int, until: int) -> int | None:
    """The position in (after, until] at which a name came into code that had it nowhere, comments aside."""
    found, has_name = None, has_word(name)

    def uses(text: str) -> bool:
        return any(has_name(without_comment(line)) for line in text.split("\n") if name in line)

    for _ in range(MAX_RENAMES):
        hits = inquiry.files.search(inquiry.mainline.shas[until], [name], words=True) if until >= 0 else []
        paths = list(dict.fromkeys(hit.path for hit in hits))[:MAX_FILES]
        blobs = inquiry.files.tree(inquiry.mainline.shas[until]).blobs if paths else {}
        paths = [path for path in paths if path in blobs and uses(inquiry.files.blob(blobs[path]))]
        if not paths:
            return found
        changes = [turning_point(inquiry, path, after, until, uses) for path in paths]
        if not all(changes):
            return None
        found = min(change.position for change in changes if change)
        until = found - 1  # the name may have come from a file that is gone
    return None


def has_word(name: str) -> Holds:
    pattern = Pattern(rf"(?:^|\W)\Q{name}\E(?:\W|$)")
    return lambda text: name in text and bool(pattern.search(text))
