"""A statement's life: it is followed through moves, formatting and renamed variables, to the change that matters."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath

from bot.source.code import copies_of, is_refusal, start_of_statement, statement, tokens, words
from bot.source.files import CODE, Change
from bot.source.inquiry import Inquiry
from bot.source.model import Origin
from bot.source.tracking import has_word, last_turning_point, turning_point
from bot.text.pattern import Pattern

MAX_HOPS = 6
MAX_COMMIT_FILES = 150
MAX_CHANGED_LINES = 3000

_IMPORTS = Pattern(r"\s*(?P<start>from [\w.]+ import )")


@dataclass(frozen=True, slots=True)
class Statement:
    path: str
    code: str
    copies: int  # in its file

    @classmethod
    def at(cls, inquiry: Inquiry, place: Origin) -> "Statement":
        text = inquiry.files.text(place.commit, place.path)
        lines = text.split("\n")
        code = statement(lines, start_of_statement(lines, place.line))
        return cls(place.path, code, copies_of(text, code))

    def is_in(self, text: str) -> bool:
        return copies_of(text, self.code) >= self.copies

    def has_left(self, text: str) -> bool:
        return not self.is_in(text)


def end_of(inquiry: Inquiry, code: Statement, after: int, keeping: str = "") -> Change | None:
    """The later change that rewrote or removed it. To rename `keeping` is to rewrite it."""
    for _ in range(MAX_HOPS):
        change = turning_point(inquiry, code.path, after, inquiry.tip, code.has_left)
        if not change or not (same := _counterpart(inquiry, code, change, keeping, forward=True)):
            return change if change and change.new and not _is_sweeping(inquiry, change) else None
        code, after = same, change.position
    return None


def beginning_of(inquiry: Inquiry, code: Statement, after: int, until: int, keeping: str = "") -> Change | None:
    """The change in (after, until] that wrote it."""
    for _ in range(MAX_HOPS):
        change = last_turning_point(inquiry, code.path, after, until, code.is_in)
        if not change or not (same := _counterpart(inquiry, code, change, keeping, forward=False)):
            return change if change and change.position and not _is_sweeping(inquiry, change) else None
        code, until = same, change.position - 1
    return None


def present_path(inquiry: Inquiry, place: Origin) -> str:
    """Where the line's file has gone since, if it was renamed."""
    code, after = Statement.at(inquiry, place), inquiry.mainline.base(place.commit) or 0
    for _ in range(MAX_HOPS):
        if code.path in inquiry.files.tree(inquiry.mainline.shas[inquiry.tip]).blobs:
            break
        deletion = next(inquiry.files.changes(code.path, after, inquiry.tip), None)
        if not deletion or not (moved := _counterpart(inquiry, code, deletion, "", forward=True)):
            break
        code, after = moved, deletion.position
    return code.path


def _is_sweeping(inquiry: Inquiry, change: Change) -> bool:
    return sum(each.path.endswith(CODE) for each in inquiry.files.changed_at(change.position)) > MAX_COMMIT_FILES


def _counterpart(inquiry: Inquiry, code: Statement, change: Change, keeping: str, *, forward: bool) -> Statement | None:
    """The same statement on the other side of a commit."""
    changes = [each for each in inquiry.files.changed_at(change.position) if each.path.endswith(CODE)]
    if len(changes) > MAX_COMMIT_FILES:
        changes = [each for each in changes if PurePosixPath(each.path).name == PurePosixPath(code.path).name]
    texts = inquiry.files.blobs(
        [blob for each in (change, *changes[:MAX_COMMIT_FILES]) for blob in (each.old, each.new)]
    )

    def sides(each: Change) -> tuple[str, str]:
        return (texts[each.old], texts[each.new]) if forward else (texts[each.new], texts[each.old])

    for each in changes[:MAX_COMMIT_FILES]:
        here, there = (copies_of(text, code.code) for text in sides(each))
        if there > here:
            return replace(code, path=each.path, copies=there)
    near, far = sides(change)
    restyled = (each for each in _new_statements(near, far) if _says_the_same(code.code, each, near, far, keeping))
    return next((Statement(code.path, each, copies_of(far, each)) for each in restyled), None)


def _new_statements(near: str, far: str) -> Iterator[str]:
    known, lines, end = set(near.split("\n")), far.split("\n"), 0
    for number in islice((n for n, line in enumerate(lines, 1) if line not in known), MAX_CHANGED_LINES):
        if number > end:
            start = start_of_statement(lines, number)
            yield (code := statement(lines, start))
            end = start + code.count("\n")


def _says_the_same(code: str, other: str, near: str, far: str, keeping: str) -> bool:
    """But for layout, comments, an error's wording, and variables that were renamed throughout the file."""
    ours, theirs = tokens(code), tokens(other)
    if keeping and (module := _IMPORTS.match(code)) and other.lstrip().startswith(module["start"]):
        return has_word(keeping)(other)  # the other names in an import are not in question
    if is_refusal(code) and is_refusal(other) and words(code)[:2] == words(other)[:2]:
        said, says = set(words(code)), set(words(other))
        return 2 * len(said & says) > min(len(said), len(says)) + 2
    if len(ours) != len(theirs):
        return False
    differing = [(n, old, new) for n, (old, new) in enumerate(zip(ours, theirs, strict=True)) if old != new]
    return all(
        old.isidentifier()
        and new.isidentifier()
        and old != keeping
        and ours[n - 1] != "."
        and ((n == 0 and ours[1:2] == ["="]) or (_is_variable(old, near, far) and _is_variable(new, far, near)))
        for n, old, new in differing
    )


def _is_variable(name: str, text: str, other: str) -> bool:
    """A name that is only in one version, and more than once there: it is not the failing line alone that changed."""
    return not has_word(name)(other) and text.count(name) > 1
