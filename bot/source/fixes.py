"""Commits that the reporter does not have, and that may have fixed the crash. The surest sign is tried first."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from bot.extract.identity.message import head, says
from bot.source import symptoms
from bot.source.code import guard_of, is_refusal, words
from bot.source.files import Change, is_searched, is_test
from bot.source.inquiry import Inquiry
from bot.source.model import Commit, Lead, Origin, Sign
from bot.source.revision import Revision
from bot.source.statements import Statement, end_of
from bot.source.tracking import first_use, has_word, turning_point
from bot.text.pattern import Pattern

UNDATED_DAYS = 45  # how far back a missing name is sought when the report does not show its version
FEWEST_LISTED, MAX_LISTED = 10, 500
SHORTEST_QUOTE = 30  # characters
MAX_QUOTING_COMMITS = 2  # an error that more commits quote has many causes
SMALL_FILES, SMALL_LINES = 2, 20  # a commit within these is about one thing

_MENDS = Pattern(r"(?i)\b(?:(?:bug|hot)?fix|revert|crash|regression|workaround|handle|guard|avoid|prevent|correct)\w*")
_TIDIES = Pattern(r"(?i)\b(?:typo|lint|(?:re)?format|style|warning|minor|misc|clean|tidy|refactor|renam|mypy|typing)")
_FILLERS = {"error", "failed", "from", "that", "this", "when", "with"}
_ASSERTS = Pattern(r"(?i)\s*\w*(?:assert|check)")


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
    elif revision:
        names = names or [symptoms.missing_key(inquiry.crash)]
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
    found = inquiry.mainline.log("-F", f"--grep={error}", f"-{2 * MAX_QUOTING_COMMITS + 1}", *span)
    quoting = {inquiry.mainline.arrival(commit.sha): commit for commit, _ in found}  # a merge repeats its branch's
    for position, commit in reversed(quoting.items()) if len(quoting) <= MAX_QUOTING_COMMITS else ():
        paths = [each.path for each in inquiry.files.changed_at(position or 0)]
        only_tests = paths and all(map(is_test, paths))  # such as one that skips what fails with this error
        if not only_tests and not inquiry.mainline.was_reverted(commit, inquiry.tip):
            return inquiry.lead(Sign.ERROR_QUOTED, inquiry.mainline.landed(commit))
    return None


def line_changed(inquiry: Inquiry, origin: Origin, after: int) -> Lead | None:
    """Half of the changes to a failing line are refactorings, so something else must point to a fix as well."""
    code, name = Statement.at(inquiry, origin), symptoms.disputed_name(inquiry.crash)
    if is_refusal(code.code):  # its wording decides nothing
        guard = guard_of(inquiry.files.text(origin.commit, origin.path).split("\n"), origin.line)
        if not guard:
            return None
        code = Statement.at(inquiry, origin := replace(origin, line=guard))
    change = end_of(inquiry, code, after, keeping=name)
    if not change:
        return None
    commit, new = inquiry.commit_of(change), inquiry.files.blob(change.new)
    if name and has_word(name)(code.code) and not has_word(name)(new):
        return inquiry.lead(Sign.NAME_DROPPED, commit, origin, name)
    # A call that did not suit its callee, or a condition that did not hold, is itself the fault.
    relaxed = _ASSERTS.match(code.code) and code.copies == 1 and not _is_renaming(new, code.code)
    at_fault = symptoms.is_mismatch(inquiry.crash) or relaxed
    if (at_fault and not _is_tidying(commit)) or _mends(inquiry, change, commit):
        return inquiry.lead(Sign.LINE_CHANGED, commit, origin)
    return None


def _is_tidying(commit: Commit) -> bool:
    return bool(_TIDIES.search(commit.subject)) and not _MENDS.search(commit.subject)


def _mends(inquiry: Inquiry, change: Change, commit: Commit) -> bool:
    """Whether it speaks of a fix, and of something in this crash or of little else: "minor fixes" says nothing."""
    if not (_MENDS.search(commit.subject) or commit.closes):
        return False
    function = inquiry.crash.culprit.function if inquiry.crash.culprit else ""
    crash = f"{PurePosixPath(change.path).stem} {function or ''} {inquiry.crash.type} {head(inquiry.crash.message)}"
    if _topics(_MENDS.remove(commit.subject)) & _topics(crash) or (commit.closes and _MENDS.search(commit.subject)):
        return True
    return not _TIDIES.search(commit.subject) and _is_small(inquiry, change.position)


def _is_small(inquiry: Inquiry, position: int) -> bool:
    changes = [each for each in inquiry.files.changed_at(position) if is_searched(each.path)]
    if len(changes) > SMALL_FILES:
        return False
    texts = inquiry.files.blobs([blob for each in changes for blob in (each.old, each.new)])
    differing = (set(texts[each.old].split("\n")) ^ set(texts[each.new].split("\n")) for each in changes)
    return sum(map(len, differing)) <= SMALL_LINES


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
            return inquiry.lead(Sign.NAME_ADDED, inquiry.commit_of(change), origin, name)
    return None
