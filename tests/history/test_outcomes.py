from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.history.earlier import Earlier
from bot.history.outcomes import Answer, Fix, Outcome, Standing, outcome_of
from bot.report.decisions import Decisions
from bot.report.thread import Comment, Issue
from bot.source.model import Commit

NOON, DAY = datetime(2025, 6, 2, 12, tzinfo=UTC), timedelta(days=1)
CLOSED = Issue("It crashes.", 12, "acme/widget", author="reporter", state="closed", closed_at=NOON)


def saying(body, by_member=True, **changes):
    return replace(CLOSED, comments=(Comment(7, body, "someone", by_member=by_member),), **changes)


@pytest.mark.parametrize(
    ("issue", "original"),
    [
        (saying("Duplicate of #4"), 4),
        (saying("Thanks.\nClosing as a duplicate of https://github.com/acme/widget/issues/4."), 4),
        (saying("Duplicate of https://github.com/rival/gadget/issues/4"), None),
        (saying("Duplicate of #4?"), None),
        (saying("Not a duplicate of #4"), None),
        (saying("> Duplicate of #4"), None),
        (saying("Duplicate of #12"), None),
        (saying("Duplicate of #4", by_member=False), None),
        (saying("Duplicate of #4", by_member=False, state_reason="duplicate"), 4),
        (saying("Duplicate of #4", state="open"), None),
    ],
)
def test_a_duplicate_comment(issue, original):
    assert outcome_of(issue).duplicate_of == original


@pytest.mark.parametrize(
    ("stated", "fix"), [("#430", Fix(430)), ("0a1b2c3d", Fix(commit="0a1b2c3d")), ("b4521", Fix(release="b4521"))]
)
def test_a_maintainer_states_a_fix_also_on_an_open_issue(stated, fix):
    assert outcome_of(replace(CLOSED, state="open"), Decisions(fixed=stated)).fix == fix


def test_the_json_has_three_keys_or_is_null():
    assert outcome_of(CLOSED).as_json() is None
    assert outcome_of(saying("This was fixed in 1.2.", closed_by=9)).as_json() == {
        "answer": 0,
        "fixed_by": {"pull": 9, "commit": None, "release": None},
        "duplicate_of": None,
    }


@pytest.mark.parametrize("reason", ["duplicate", "not_planned"])
def test_what_was_not_closed_as_completed_has_no_fix(reason):
    issue = Earlier(12, "closed", reason, closed_at=NOON)
    assert not outcome_of(replace(CLOSED, closed_by=9, state_reason=reason))
    assert not issue.standing(Standing("closed", reason, NOON, Fix(9))).outcome
    assert not issue.closed_by(Commit("a" * 40, NOON)).outcome


def test_reopening_ends_an_outcome_but_not_a_maintainers_word():
    solved = Earlier(12, "closed", outcome=Outcome(Answer(0), Fix(9)), closed_at=NOON)
    stated = replace(solved, outcome=replace(solved.outcome, stated=True))
    assert [each.standing(Standing("open", "reopened")).outcome.fix for each in (solved, stated)] == [None, Fix(9)]


def test_a_commit_older_than_the_issue_did_not_fix_it():
    issue = Earlier(12, created_at=NOON)
    assert issue.closed_by(Commit("a" * 40, NOON - DAY)) == issue
    assert issue.closed_by(Commit("a" * 40, NOON + DAY, pull=9)).outcome.fix == Fix(9, "a" * 40)


def test_an_earlier_moment_sees_neither_the_closing_nor_a_later_confirmation():
    issue = Earlier(
        12, "closed", outcome=Outcome(Answer(0, known_at=NOON + 2 * DAY), Fix(9), known_at=NOON), closed_at=NOON
    )
    before, between = issue.as_of(NOON - DAY), issue.as_of(NOON + DAY)
    assert (before.state, bool(before.outcome)) == ("open", False)
    assert (between.outcome.fix, between.outcome.answer) == (Fix(9), None)
