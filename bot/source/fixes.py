"""Commits that the reporter does not have, and that may have fixed the crash. The surest sign is tried first."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.extract.identity.message import head, says
from bot.source import symptoms
from bot.source.case import Case
from bot.source.code import copies_of, start_of_statement, statement, words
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


def find_fix(case: Case, revision: Revision | None, origin: Origin | None) -> Lead | None:
    if symptoms.is_environmental(case.crash) or (revision and revision.position >= case.tip):
        return None
    lacked = (lead for lead in _signs(case, revision, origin) if lead)
    return next(
        (lead for lead in lacked if not (revision and case.releases.contains(revision.commit, lead.commit))), None
    )


def _signs(case: Case, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    yield _name_added(case, revision)
    if revision:
        yield error_quoted(case, revision.position)
    if revision and origin:
        yield line_changed(case, origin, revision.position)
        yield _name_handled(case, origin, revision.position)


def _name_added(case: Case, revision: Revision | None) -> Lead | None:
    names = symptoms.unsupported_names(case.crash)
    if revision and symptoms.is_mismatch(case.crash):
        names = [symptoms.owner_name(case.crash), symptoms.disputed_name(case.crash)]
    listed = [] if revision else symptoms.listed_names(case.crash)[:MAX_LISTED]
    dated = len(listed) >= FEWEST_LISTED
    after = revision.position if revision else -1 if dated else case.days_ago(UNDATED_DAYS)
    for name in filter(None, names):
        position = first_use(case, name, after, case.tip)
        if position and (not dated or _all_older(case, listed, position)):
            return case.lead(Sign.NAME_ADDED, case.commit_at(position), name=name)
    return None


def _all_older(case: Case, names: list[str], position: int) -> bool:
    """The names that a build says it knows date it: it lacks a commit if it knows nothing that came later."""
    return case.files.found_words(case.mainline.shas[position - 1], names) >= set(names)


def error_quoted(case: Case, after: int) -> Lead | None:
    error = head(case.crash.message).strip()[:200]
    if len(error) < SHORTEST_QUOTE or not error.isprintable() or says("generic", case.crash.type, case.crash.message):
        return None
    span = [case.mainline.shas[case.tip], *([f"^{case.mainline.shas[after]}"] if after >= 0 else [])]
    quoting = list(case.mainline.log("-F", f"--grep={error}", f"-{MAX_QUOTING_COMMITS + 1}", *span))
    return case.lead(Sign.ERROR_QUOTED, quoting[-1][0]) if 0 < len(quoting) <= MAX_QUOTING_COMMITS else None


def line_changed(case: Case, origin: Origin, after: int) -> Lead | None:
    """Half of the changes to a failing line are refactorings, so something else must point to a fix as well."""
    before = case.files.text(origin.commit, origin.path)
    lines = before.split("\n")
    code = statement(lines, start_of_statement(lines, origin.line))
    copies = copies_of(before, code)
    change = turning_point(case, origin.path, after, case.tip, lambda text: copies_of(text, code) < copies)
    if not change or not change.new or _REFUSES.match(code) or was_moved(case, change, code):
        return None
    commit, new = case.commit_at(change.position), case.files.blob(change.new)
    name = symptoms.disputed_name(case.crash)
    if name and has_word(name)(code) and not has_word(name)(new):
        return case.lead(Sign.NAME_DROPPED, commit, origin, name)
    # A call that did not suit its callee, or a condition that did not hold, is itself the fault.
    at_fault = symptoms.is_mismatch(case.crash) or (_ASSERTS.match(code) and not _is_renaming(new, code))
    return case.lead(Sign.LINE_CHANGED, commit, origin) if at_fault or _mends(case, origin, commit) else None


def _mends(case: Case, origin: Origin, commit: Commit) -> bool:
    """Whether the subject speaks of a fix, and of something in this crash: "minor fixes" says nothing."""
    function = case.crash.culprit.function if case.crash.culprit else ""
    crash = f"{PurePosixPath(origin.path).stem} {function or ''} {head(case.crash.message)}"
    shared = _topics(_MENDS.remove(commit.subject)) & _topics(crash)
    return bool(_MENDS.search(commit.subject) and (shared or commit.closes))


def _topics(text: str) -> set[str]:
    return {word for word in words(text.lower().replace("_", " ")) if len(word) > 3} - _FILLERS


def _is_renaming(new: str, code: str) -> bool:
    """Whether a name in the code left the whole file."""
    return not set(words(new)) >= set(words(code))


def _name_handled(case: Case, origin: Origin, after: int) -> Lead | None:
    """The callee complains about an argument that the calling file had never heard of, and now passes."""
    text = case.files.text(origin.commit, origin.path)
    for name in symptoms.names_in(case.crash):
        if not has_word(name)(text) and (change := turning_point(case, origin.path, after, case.tip, has_word(name))):
            return case.lead(Sign.NAME_ADDED, case.commit_at(change.position), origin, name)
    return None
