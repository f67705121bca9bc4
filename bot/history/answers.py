"""Picks the comment that solved an issue, or none: a wrong pick sends people to a dead end.

Each comment gets points for what it says and for how the thread went on. The best is the answer, if it has enough.
The points were fitted to model-labelled threads, except those for votes, which the threads lack.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.history import wording
from bot.history.remarks import Remark, remarks_in
from bot.report.thread import Issue

_ENOUGH = 5  # points
_SUBSTANCE = 70  # characters of prose, below which advice without particulars is only a reminder
_LONG_THREAD = 10  # comments
_LOOK_BACK = 3  # comments before a confirmation


@dataclass(frozen=True, slots=True)
class Pick:
    answer: int  # indexes into the issue's comments
    evidence: int  # the last comment that the choice rests on


@dataclass(frozen=True, slots=True)
class _Course:
    """How the thread went, in indexes of its comments."""

    reporters: list[int]
    failed_at: int  # the reporter's last "it still fails", or -1
    confirmed: dict[int, int]  # advice, and where the reporter says that it worked
    thanked: dict[int, int]  # a comment, and the thanks right after it that are the reporter's last word
    last_while_open: int
    is_long: bool


def pick_answer(issue: Issue) -> Pick | None:
    remarks = remarks_in(issue)
    course = _course(remarks)
    # What was said before the reporter's last "it still fails" did not solve it.
    points = {each.index: _points(each, course) for each in remarks if each.index > course.failed_at}
    best = max(points, key=points.__getitem__, default=None)
    if best is None or points[best] < _ENOUGH:
        return None
    return Pick(best, course.confirmed.get(best, course.thanked.get(best, best)))


def _course(remarks: Sequence[Remark]) -> _Course:
    own = [each for each in remarks if each.by_reporter]
    failed_at = max((each.index for each in own if each.has(wording.FAILURE)), default=-1)
    # Where the reporter went on for longer, a success was only a step.
    successes = (each for each in own[-2:] if each.index > failed_at and each.claims(wording.SUCCESS))
    return _Course(
        reporters=[each.index for each in own],
        failed_at=failed_at,
        confirmed={advice.index: each.index for each in successes if (advice := _credited(each, remarks))},
        thanked={each.index - 1: each.index for each in own[-1:] if each.has(wording.THANKS)},
        last_while_open=max((each.index for each in remarks if not each.is_late), default=-1),
        is_long=len(remarks) >= _LONG_THREAD,
    )


def _credited(confirmation: Remark, remarks: Sequence[Remark]) -> Remark | None:
    """The advice that it quotes, mentions or follows."""
    others = [each for each in reversed(remarks) if each.index < confirmation.index and not each.by_reporter]
    quote = confirmation.quoted[:60]
    quoted = [each for each in others if len(quote) > 20 and quote in each.comment.body]
    mentioned = [each for each in others if f"@{each.comment.author}".lower() in confirmation.words]
    return next(filter(_advises, [*quoted, *mentioned[:1], *others[:_LOOK_BACK]]), None)


def _advises(remark: Remark) -> bool:
    has_substance = len(remark.words) >= _SUBSTANCE or remark.has(wording.PARTICULAR)
    offers = remark.has_code or remark.links_change or remark.has(wording.FIX)
    offers = offers or (has_substance and remark.has(wording.ADVICE))
    return offers and not (remark.has(wording.REQUEST) or remark.has(wording.CLOSING))


def _points(remark: Remark, course: _Course) -> int:
    said = _for_own_solution(remark) if remark.by_reporter else _for_help(remark, course)
    said += 3 * remark.links_change + 2 * bool(remark.states(wording.CAUSE))
    if not said or remark.has(wording.GIVING_UP):
        return 0  # a badge, thanks or votes make no answer of "me too"
    votes = min(int((remark.comment.thumbs_up - remark.comment.thumbs_down) / 2), 3)
    return said + votes + _for_place(remark, course) - _for_loose_ends(remark)


def _for_own_solution(remark: Remark) -> int:
    solved, took_step = remark.claims(wording.SUCCESS), remark.has(wording.STEP_TAKEN)
    says_how = took_step or remark.has_code or remark.has(wording.PARTICULAR)
    return 5 * (bool(solved) and says_how) + 3 * any(map(wording.PARTICULAR.search, solved)) + 2 * took_step


def _for_help(remark: Remark, course: _Course) -> int:
    fixes = [] if remark.has(wording.FAILURE) else remark.claims(wording.FIX)
    return (
        2 * bool(fixes)  # "it is fixed" helps little without the version or the change
        + 5 * any(map(wording.PARTICULAR.search, fixes))
        + 3 * bool(remark.states(wording.UNSUPPORTED))
        + 2 * remark.has(wording.ADVICE)
        + 3 * (remark.index in course.confirmed)
    )


def _for_place(remark: Remark, course: _Course) -> int:
    index = remark.index
    replies = sum(each > index for each in course.reporters)
    points = 2 * (index == course.last_while_open) - 2 * (replies > 1) - course.is_long
    if remark.by_reporter:
        return points + 2 * (not replies)
    is_afterword = any(index > each for each in course.confirmed.values())
    points += 2 * remark.comment.by_member + 2 * (index in course.thanked)
    return points - (not replies) - 2 * remark.is_late - 2 * is_afterword


def _for_loose_ends(remark: Remark) -> int:
    """Questions, promises and a tracker's routine use the same words as answers."""
    asks = 2 * ("?" in remark.words) + remark.has(wording.REQUEST)
    return asks + 3 * remark.has(wording.PROMISE) + 2 * remark.has(wording.CLOSING)
