"""Commits that the reporter has, and that may have brought the crash. The surest sign is tried first."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise

from bot.report.versions.finding import find_worked_before
from bot.report.versions.worked_before import WorkedBefore
from bot.source import symptoms
from bot.source.blamed import commit_blamed
from bot.source.definitions import definition_changed
from bot.source.inquiry import Inquiry
from bot.source.model import Lead, Origin, Sign
from bot.source.revision import Revision, cited_line
from bot.source.statements import Statement, beginning_of
from bot.source.tracking import first_use, has_word

YOUNG_DAYS = 3  # an older line is as likely to be innocent
NAME_DAYS = 21  # for a change that involves the very name in the error
MAX_CALLERS = 2


def find_suspect(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Lead | None:
    return next(filter(None, _signs(inquiry, revision, origin)), None)


def _signs(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Iterator[Lead | None]:
    until = min(revision.position, inquiry.tip) if revision else inquiry.tip
    yield _after_what_worked(inquiry, revision, origin)
    if not symptoms.is_environmental(inquiry.crash):
        yield from _recent(inquiry, origin, until)
    if blamed := commit_blamed(inquiry, until):
        yield inquiry.lead(Sign.BISECTED, blamed)


def _recent(inquiry: Inquiry, origin: Origin | None, until: int) -> Iterator[Lead | None]:
    young, recent = inquiry.days_ago(YOUNG_DAYS), inquiry.days_ago(NAME_DAYS)
    name = symptoms.disputed_name(inquiry.crash)
    used = _use_written(inquiry, origin, until) if origin and symptoms.is_mismatch(inquiry.crash) else None
    defined = definition_changed(inquiry, origin, recent, until) if origin else None
    # Of a use and a definition that disagree, the later one broke it.
    yield max(filter(None, (used, defined)), key=lambda lead: lead.commit.time, default=None)
    if origin and not symptoms.unsupported_names(inquiry.crash):
        for place in chain([origin], _callers(inquiry, origin)):
            yield _written(inquiry, Sign.YOUNG_LINE, place, young, until)
    for each in filter(None, (symptoms.owner_name(inquiry.crash), "" if origin else name)):
        if position := first_use(inquiry, each, young, until):
            yield inquiry.lead(Sign.NAME_INTRODUCED, inquiry.commit_at(position), name=each)


def _use_written(inquiry: Inquiry, origin: Origin, until: int) -> Lead | None:
    """The statement that has the disputed name, or else the call whose arguments were refused."""
    name = symptoms.disputed_name(inquiry.crash)
    # A package that is not installed is rarely the fault of whoever imported it weeks ago.
    after = inquiry.days_ago(YOUNG_DAYS if inquiry.crash.type == "ModuleNotFoundError" else NAME_DAYS)
    for place in chain([origin], _callers(inquiry, origin)) if name else ():
        if has_word(name)(Statement.at(inquiry, place).code):
            return _written(inquiry, Sign.NAME_INTRODUCED, place, after, until, name)
    is_the_call = any(symptoms.callee(inquiry.crash)) and any(origin.path.endswith(c.name) for c in inquiry.cites[:1])
    return _written(inquiry, Sign.YOUNG_LINE, origin, after, until) if is_the_call else None


def _after_what_worked(inquiry: Inquiry, revision: Revision | None, origin: Origin | None) -> Lead | None:
    claim = _claim(inquiry)
    if not claim:
        return None
    bad = inquiry.commit_named(claim.bad) if claim.bad else None
    if bad and not claim.good and "." not in (claim.bad or ""):  # a hash or a build is one commit
        is_merged = inquiry.mainline.arrival(bad) is not None
        return inquiry.lead(Sign.BISECTED, inquiry.mainline.landed(inquiry.mainline.commit(bad))) if is_merged else None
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
    last = min(last, inquiry.tip)
    lead = _written(inquiry, Sign.IN_RANGE, origin, first, last, worked)
    return lead or definition_changed(inquiry, origin, first, last)


def _claim(inquiry: Inquiry) -> WorkedBefore | None:
    return None if inquiry.report.borrowed else find_worked_before(inquiry.report.text, inquiry.project)


def _release_before(inquiry: Inquiry, commit: str | None) -> str:
    """A regression "in 1.2" means that the release before it worked."""
    releases = inquiry.releases.published(inquiry.before)
    return next((earlier.tag for earlier, later in pairwise(releases) if later.commit == commit), "")


def _callers(inquiry: Inquiry, origin: Origin) -> Iterator[Origin]:
    """The nearest lines of ours that led to the origin."""
    places = (cited_line(inquiry, cite, origin.commit) for cite in inquiry.cites if not cite.machinery)
    return islice((place for place in places if place and place != origin), MAX_CALLERS)


def _written(inquiry: Inquiry, sign: Sign, place: Origin, after: int, until: int, name: str = "") -> Lead | None:
    if after >= until:
        return None
    disputed = symptoms.disputed_name(inquiry.crash)
    change = beginning_of(inquiry, Statement.at(inquiry, place), after, until, keeping=disputed)
    return inquiry.lead(sign, inquiry.commit_of(change), place, name) if change else None
