"""Commits that the reporter does not have, and that may have fixed the crash. The surest sign is tried first."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.extract.identity.message import head, says
from bot.source import symptoms
from bot.source.code import copies_of, start_of_statement, statement, words
from bot.source.inquiry import Inquiry
from bot.source.model import Commit, Lead, Origin, Sign
from bot.source.revision import Revision
from bot.source.tracking import first_use, has_word, turning_point, was_moved
from bot.text.pattern import Pattern

UNDATED_DAYS = 45  # how far back a missing name is sought when the report does not show its version
FEWEST_LISTED, MAX_LISTED = 10, 500
SHORTEST_QUOTE = 30  # characters
MAX_QUOTING_COMMITS = 2  # an error that more commits quote has many causes

_MENDS = Pattern(r"(?i)\b(?:(?:bug|hot)?fix\w*|revert\w*|crash\w*|regression|workaround)\b")
_FILLERS = {"error", "failed", "from", "that", "this", "when", "with"}
_ASSERTS = Pattern(r"(?i)\s*\w*(?:assert|check)")
_REFUSES = Pattern(r"(?i)\s*(?:raise|throw)\b|.*(?:log|print|abort|error)\w*\s*\(")


def find_fix(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Lead | None:
    if symptoms.is_environmental(inquiry.crash) or (revision and revision.position >= inquiry.tip):
        return None
    lacked = (lead for lead in _signs(inquiry, revision, origin) if lead)
    return next(
        (lead for lead in lacked if not (revision and inquiry.releases.contains(revision.commit, lead.commit))), None
    )


def _signs(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    yield _name_added(inquiry, revision)
    if revision:
        yield error_quoted(inquiry, revision.position)
    if revision and origin:
        yield line_changed(inquiry, origin, revision.position)
        yield _name_handled(inquiry, origin, revision.position)


def _name_added(inquiry: Inquiry, revision: Revision | None) -> Lead | None:
    names = symptoms.unsupported_names(inquiry.crash)
    if revision and symptoms.is_mismatch(inquiry.crash):
        names = [symptoms.owner_name(inquiry.crash), symptoms.disputed_name(inquiry.crash)]
    listed = [] if revision else symptoms.listed_names(inquiry.crash)[:MAX_LISTED]
    dated = len(listed) >= FEWEST_LISTED
    after = revision.position if revision else -1 if dated else inquiry.days_ago(UNDATED_DAYS)
    for name in filter(None, names):
        position = first_use(inquiry, name, after, inquiry.tip)
        if position and (not dated or _all_older(inquiry, listed, position)):
            return inquiry.lead(Sign.NAME_ADDED, inquiry.commit_at(position), name=name)
    return None


def _all_older(inquiry: Inquiry, names: list[str], position: int) -> bool:
    """The names that a build says it knows date it: it lacks a commit if it knows nothing that came later."""
    return inquiry.files.found_words(inquiry.mainline.shas[position - 1], names) >= set(names)


def error_quoted(inquiry: Inquiry, after: int) -> Lead | None:
    error = head(inquiry.crash.message).strip()[:200]
    if (
        len(error) < SHORTEST_QUOTE
        or not error.isprintable()
        or says("generic", inquiry.crash.type, inquiry.crash.message)
    ):
        return None
    span = [inquiry.mainline.shas[inquiry.tip], *([f"^{inquiry.mainline.shas[after]}"] if after >= 0 else [])]
    quoting = list(inquiry.mainline.log("-F", f"--grep={error}", f"-{MAX_QUOTING_COMMITS + 1}", *span))
    return inquiry.lead(Sign.ERROR_QUOTED, quoting[-1][0]) if 0 < len(quoting) <= MAX_QUOTING_COMMITS else None


def line_changed(inquiry: Inquiry, origin: Origin, after: int) -> Lead | None:
    """Half of the changes to a failing line are refactorings, so something else must point to a fix as well."""
    before = inquiry.files.text(origin.commit, origin.path)
    lines = before.split("\n")
    code = statement(lines, start_of_statement(lines, origin.line))
    copies = copies_of(before, code)
    change = turning_point(inquiry, origin.path, after, inquiry.tip, lambda text: copies_of(text, code) < copies)
    if not change or not change.new or _REFUSES.match(code) or was_moved(inquiry, change, code):
        return None
    commit, new = inquiry.commit_at(change.position), inquiry.files.blob(change.new)
    name = symptoms.disputed_name(inquiry.crash)
    if name and has_word(name)(code) and not has_word(name)(new):
        return inquiry.lead(Sign.NAME_DROPPED, commit, origin, name)
    # A call that did not suit its callee, or a condition that did not hold, is itself the fault.
    at_fault = symptoms.is_mismatch(inquiry.crash) or (_ASSERTS.match(code) and not _is_renaming(new, code))
    return inquiry.lead(Sign.LINE_CHANGED, commit, origin) if at_fault or _mends(inquiry, origin, commit) else None


def _mends(inquiry: Inquiry, origin: Origin, commit: Commit) -> bool:
    """Whether the subject speaks of a fix, and of something in this crash: "minor fixes" says nothing."""
    function = inquiry.crash.culprit.function if inquiry.crash.culprit else ""
    crash = f"{PurePosixPath(origin.path).stem} {function or ''} {head(inquiry.crash.message)}"
    shared = _topics(_MENDS.remove(commit.subject)) & _topics(crash)
    return bool(_MENDS.search(commit.subject) and (shared or commit.closes))


def _topics(text: str) -> set[str]:
    return {word for word in words(text.lower().replace("_", " ")) if len(word) > 3} - _FILLERS


def _is_renaming(new: str, code: str) -> bool:
    """Whether a name in the code left the whole file."""
    return not set(words(new)) >= set(words(code))


def _name_handled(inquiry: Inquiry, origin: Origin, after: int) -> Lead | None:
    """The callee complains about an argument that the calling file had never heard of, and now passes."""
    text = inquiry.files.text(origin.commit, origin.path)
    for name in symptoms.names_in(inquiry.crash):
        if not has_word(name)(text) and (
            change := turning_point(inquiry, origin.path, after, inquiry.tip, has_word(name))
        ):
            return inquiry.lead(Sign.NAME_ADDED, inquiry.commit_at(change.position), origin, name)
    return None
