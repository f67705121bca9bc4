"""Commits that the reporter has, and that may have brought the crash. The surest sign is tried first."""

from collections.abc import Iterator
from itertools import pairwise

from bot.report.runtimes import known_runtimes
from bot.report.versions.finding import find_worked_before
from bot.report.versions.worked_before import WorkedBefore
from bot.source import symptoms
from bot.source.code import copies_of, start_of_statement, statement
from bot.source.files import Change
from bot.source.inquiry import Inquiry
from bot.source.model import Lead, Origin, Sign
from bot.source.revision import Revision
from bot.source.tracking import first_use, has_word, last_turning_point, turning_point, was_moved
from bot.text.pattern import Pattern, escape

YOUNG_DAYS = 3  # an older line is as likely to be innocent
NAME_DAYS = 21  # for a change that involves the very name in the error


def find_suspect(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Lead | None:
    return next(filter(None, _signs(inquiry, revision, origin)), None)


def _signs(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    until = min(revision.position, inquiry.tip) if revision else inquiry.tip
    yield _after_what_worked(inquiry, revision, origin)
    if symptoms.is_environmental(inquiry.crash):
        return
    if name := symptoms.disputed_name(inquiry.crash):
        yield _name_introduced(inquiry, origin, name, until) if origin else None
        yield _name_removed(inquiry, origin, name, until) if origin else None
    if origin and revision and not symptoms.unsupported_names(inquiry.crash):
        change = _arrival(inquiry, origin, inquiry.days_ago(YOUNG_DAYS), until)
        yield inquiry.lead(Sign.YOUNG_LINE, inquiry.commit_at(change.position), origin) if change else None
    if owner := symptoms.owner_name(inquiry.crash):
        position = first_use(inquiry, owner, inquiry.days_ago(YOUNG_DAYS), until)
        yield None if position is None else inquiry.lead(Sign.NAME_INTRODUCED, inquiry.commit_at(position), name=owner)


def _after_what_worked(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Lead | None:
    claim = _claim(inquiry)
    if not claim:
        return None
    bad = inquiry.commit_named(claim.bad) if claim.bad else None
    if bad and not claim.good and "." not in (claim.bad or ""):  # a hash or a build is one commit
        return (
            None if inquiry.mainline.arrival(bad) is None else inquiry.lead(Sign.BISECTED, inquiry.mainline.commit(bad))
        )
    worked = claim.good or _release_before(inquiry, bad)
    good = inquiry.commit_named(worked) if worked else None
    bad = bad or (revision.commit if revision else inquiry.mainline.shas[inquiry.tip])
    first, last = inquiry.mainline.base(good) if good else None, inquiry.mainline.base(bad)
    if first is None or last is None:
        return None
    if inquiry.mainline.shas[first : first + 2] == [good, bad] and (claim.bad or (revision and revision.named)):
        return inquiry.lead(Sign.ONLY_CHANGE, inquiry.commit_at(last), name=worked)
    if not origin or symptoms.is_environmental(inquiry.crash):
        return None
    change = _arrival(inquiry, origin, first, min(last, inquiry.tip))
    return inquiry.lead(Sign.IN_RANGE, inquiry.commit_at(change.position), origin, worked) if change else None


def _claim(inquiry: Inquiry) -> WorkedBefore | None:
    if inquiry.report.borrowed:
        return None
    text = inquiry.report.text
    if inquiry.project not in known_runtimes():  # a number after an unknown name is nobody's, and a bare one is ours
        named = Pattern(rf"(?i)\b{escape(inquiry.project)} (?P<number>v?\d)")
        text = named.replace(text, lambda found: found["number"]) if inquiry.project else text
    return find_worked_before(text, inquiry.project)


def _release_before(inquiry: Inquiry, commit: str | None) -> str:
    """A regression "in 1.2" means that the release before it worked."""
    releases = inquiry.releases.published(inquiry.before)
    return next((earlier.tag for earlier, later in pairwise(releases) if later.commit == commit), "")


def _name_introduced(inquiry: Inquiry, origin: Origin, name: str, until: int) -> Lead | None:
    """The failing statement is recent, and it is the one that uses the name."""
    uses_name = has_word(name)(_statement(inquiry, origin))
    # A package that is not installed is rarely the fault of whoever imported it weeks ago.
    days = YOUNG_DAYS if inquiry.crash.type == "ModuleNotFoundError" else NAME_DAYS
    change = _arrival(inquiry, origin, inquiry.days_ago(days), until) if uses_name else None
    return inquiry.lead(Sign.NAME_INTRODUCED, inquiry.commit_at(change.position), origin, name) if change else None


def _name_removed(inquiry: Inquiry, origin: Origin, name: str, until: int) -> Lead | None:
    """A rename that missed the failing line: a few weeks ago other files had the name too."""
    after = inquiry.days_ago(NAME_DAYS)
    if not 0 <= after < until:
        return None
    definitions = [f"def {name}(", f"class {name}(", f"class {name}:", f"self.{name} = ", f"    {name}: "]
    then = inquiry.files.search(inquiry.mainline.shas[after], definitions)
    if not then or inquiry.files.search(inquiry.mainline.shas[until], definitions):
        return None
    change = turning_point(
        inquiry, then[0].path, after, until, lambda text: not any(each in text for each in definitions)
    )
    return inquiry.lead(Sign.NAME_REMOVED, inquiry.commit_at(change.position), name=name) if change else None


def _arrival(inquiry: Inquiry, place: Origin, after: int, until: int) -> Change | None:
    """The change in (after, until] that wrote the line, rather than moved it there."""
    text = inquiry.files.text(place.commit, place.path)
    code = _statement(inquiry, place)
    copies = copies_of(text, code)
    change = last_turning_point(inquiry, place.path, after, until, lambda version: copies_of(version, code) >= copies)
    return change if change and change.position and not was_moved(inquiry, change, code) else None


def _statement(inquiry: Inquiry, place: Origin) -> str:
    lines = inquiry.files.text(place.commit, place.path).split("\n")
    return statement(lines, start_of_statement(lines, place.line))
