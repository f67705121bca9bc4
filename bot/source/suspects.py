"""Commits that the reporter has, and that may have brought the crash. The surest sign is tried first."""

from collections.abc import Iterator
from itertools import pairwise

import re2

from bot.report.runtimes import known_runtimes
from bot.report.versions.finding import find_worked_before
from bot.report.versions.worked_before import WorkedBefore
from bot.source import symptoms
from bot.source.case import Case
from bot.source.code import copies_of, start_of_statement, statement
from bot.source.files import Change
from bot.source.model import Lead, Origin, Sign
from bot.source.revision import Revision
from bot.source.tracking import first_use, has_word, last_turning_point, turning_point, was_moved
from bot.text.pattern import Pattern

YOUNG_DAYS = 3  # an older line is as likely to be innocent
NAME_DAYS = 21  # for a change that involves the very name in the error


def find_suspect(case: Case, revision: Revision | None, origin: Origin | None) -> Lead | None:
    return next(filter(None, _signs(case, revision, origin)), None)


def _signs(case: Case, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    until = min(revision.position, case.tip) if revision else case.tip
    yield _after_what_worked(case, revision, origin)
    if symptoms.is_environmental(case.crash):
        return
    if name := symptoms.disputed_name(case.crash):
        yield _name_introduced(case, origin, name, until) if origin else None
        yield _name_removed(case, origin, name, until) if origin else None
    if origin and revision and not symptoms.unsupported_names(case.crash):
        change = _arrival(case, origin, case.days_ago(YOUNG_DAYS), until)
        yield case.lead(Sign.YOUNG_LINE, case.commit_at(change.position), origin) if change else None
    if owner := symptoms.owner_name(case.crash):
        position = first_use(case, owner, case.days_ago(YOUNG_DAYS), until)
        yield None if position is None else case.lead(Sign.NAME_INTRODUCED, case.commit_at(position), name=owner)


def _after_what_worked(case: Case, revision: Revision | None, origin: Origin | None) -> Lead | None:
    claim = _claim(case)
    if not claim:
        return None
    bad = case.commit_named(claim.bad) if claim.bad else None
    if bad and not claim.good and "." not in (claim.bad or ""):  # a hash or a build is one commit
        return None if case.mainline.arrival(bad) is None else case.lead(Sign.BISECTED, case.mainline.commit(bad))
    worked = claim.good or _release_before(case, bad)
    good = case.commit_named(worked) if worked else None
    bad = bad or (revision.commit if revision else case.mainline.shas[case.tip])
    first, last = case.mainline.base(good) if good else None, case.mainline.base(bad)
    if first is None or last is None:
        return None
    if case.mainline.shas[first : first + 2] == [good, bad] and (claim.bad or (revision and revision.named)):
        return case.lead(Sign.ONLY_CHANGE, case.commit_at(last), name=worked)
    if not origin or symptoms.is_environmental(case.crash):
        return None
    change = _arrival(case, origin, first, min(last, case.tip))
    return case.lead(Sign.IN_RANGE, case.commit_at(change.position), origin, worked) if change else None


def _claim(case: Case) -> WorkedBefore | None:
    if case.report.borrowed:
        return None
    text = case.report.text
    if case.project not in known_runtimes():  # a number after an unknown name is nobody's, and a bare one is ours
        named = Pattern(rf"(?i)\b{re2.escape(case.project)} (?P<number>v?\d)")
        text = named.replace(text, lambda found: found["number"]) if case.project else text
    return find_worked_before(text, case.project)


def _release_before(case: Case, commit: str | None) -> str:
    """A regression "in 1.2" means that the release before it worked."""
    releases = case.releases.published(case.before)
    return next((earlier.tag for earlier, later in pairwise(releases) if later.commit == commit), "")


def _name_introduced(case: Case, origin: Origin, name: str, until: int) -> Lead | None:
    """The failing statement is recent, and it is the one that uses the name."""
    uses_name = has_word(name)(_statement(case, origin))
    # A package that is not installed is rarely the fault of whoever imported it weeks ago.
    days = YOUNG_DAYS if case.crash.type == "ModuleNotFoundError" else NAME_DAYS
    change = _arrival(case, origin, case.days_ago(days), until) if uses_name else None
    return case.lead(Sign.NAME_INTRODUCED, case.commit_at(change.position), origin, name) if change else None


def _name_removed(case: Case, origin: Origin, name: str, until: int) -> Lead | None:
    """A rename that missed the failing line: a few weeks ago other files had the name too."""
    after = case.days_ago(NAME_DAYS)
    if not 0 <= after < until:
        return None
    definitions = [f"def {name}(", f"class {name}(", f"class {name}:", f"self.{name} = ", f"    {name}: "]
    then = case.files.search(case.mainline.shas[after], definitions)
    if not then or case.files.search(case.mainline.shas[until], definitions):
        return None
    change = turning_point(case, then[0].path, after, until, lambda text: not any(each in text for each in definitions))
    return case.lead(Sign.NAME_REMOVED, case.commit_at(change.position), name=name) if change else None


def _arrival(case: Case, place: Origin, after: int, until: int) -> Change | None:
    """The change in (after, until] that wrote the line, rather than moved it there."""
    text = case.files.text(place.commit, place.path)
    code = _statement(case, place)
    copies = copies_of(text, code)
    change = last_turning_point(case, place.path, after, until, lambda version: copies_of(version, code) >= copies)
    return change if change and change.position and not was_moved(case, change, code) else None


def _statement(case: Case, place: Origin) -> str:
    lines = case.files.text(place.commit, place.path).split("\n")
    return statement(lines, start_of_statement(lines, place.line))
