"""Commits that the reporter has, and that may have brought the crash. The surest sign is tried first."""

from collections.abc import Iterator

from bot.report.versions.finding import find_worked_before
from bot.source import symptoms
from bot.source.case import Case
from bot.source.code import copies_of, start_of_statement, statement
from bot.source.files import Change
from bot.source.model import Lead, Origin, Sign
from bot.source.revision import Revision
from bot.source.tracking import first_use, has_word, turning_point, was_moved

YOUNG_DAYS = 3  # an older line is as likely to be innocent
NAME_DAYS = 21  # for a change that involves the very name in the error


def find_suspect(case: Case, revision: Revision | None, origin: Origin | None) -> Lead | None:
    return next(filter(None, _signs(case, revision, origin)), None)


def _signs(case: Case, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    until = min(revision.position, case.tip) if revision else case.tip
    yield _after_what_worked(case, origin, until)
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


def _after_what_worked(case: Case, origin: Origin | None, until: int) -> Lead | None:
    claim = None if case.report.borrowed else find_worked_before(case.report.text, case.project)
    if not claim:
        return None
    good, bad = (case.commit_named(name) if name else None for name in (claim.good, claim.bad))
    if bad and not claim.good and "." not in (claim.bad or ""):  # a hash or a build is one commit
        return None if case.mainline.arrival(bad) is None else case.lead(Sign.BISECTED, case.mainline.commit(bad))
    last = case.mainline.base(bad) if bad else None
    if good:
        first, worked = case.mainline.base(good), claim.good or ""
    else:  # "since 1.2" says that the release before it worked
        earlier = [each for each in case.releases.published(case.before) if _is_older(case, each.commit, last)]
        first, worked = (
            (case.mainline.base(earlier[-1].commit), earlier[-1].tag) if earlier and not claim.good else (None, "")
        )
    if first is None:
        return None
    if last == first + 1:
        return case.lead(Sign.ONLY_CHANGE, case.commit_at(last), name=worked)
    if origin and not symptoms.is_environmental(case.crash):
        change = _arrival(case, origin, first, until if last is None else min(last, until))
        return case.lead(Sign.IN_RANGE, case.commit_at(change.position), origin, worked) if change else None
    return None


def _is_older(case: Case, commit: str, position: int | None) -> bool:
    own = case.mainline.position(commit)
    return position is not None and own is not None and own < position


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
    change = turning_point(case, place.path, after, until, lambda version: copies_of(version, code) >= copies)
    return change if change and change.position and not was_moved(case, change, code) else None


def _statement(case: Case, place: Origin) -> str:
    lines = case.files.text(place.commit, place.path).split("\n")
    return statement(lines, start_of_statement(lines, place.line))
