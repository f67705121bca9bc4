import pytest

from bot.diagnose.builtin import builtin_knowledge
from bot.github.payloads import parse_issue
from bot.service.learning.recurring import RecurringCrashes
from bot.service.scan.analyst import Analyst
from bot.triage.config import Config
from tests.support import crashes
from tests.support.threads import answered, duplicate, issue

CRASH = crashes.unknown_crash()
OTHER = crashes.python_crash("RuntimeError: the flange cache was closed twice by its owner", "close")


def learnable(*issues):
    """The solved issue, the size and the later reports of each."""
    recurring, analyst = RecurringCrashes(), Analyst(builtin_knowledge(), Config())
    for each in issues:
        recurring.add(analyst.analyze(parse_issue(each)))
    return [(each.solved.number, each.size, each.later) for each in recurring.learnable()]


def test_only_reports_after_the_outcome_are_later_and_the_most_go_first():
    first = answered(1, CRASH), issue(2, CRASH), issue(3, CRASH)
    assert learnable(*first, answered(4, OTHER), issue(7, OTHER), issue(8, OTHER)) == [(4, 3, 2), (1, 3, 1)]


def test_a_fix_goes_before_an_answer():
    assert learnable(answered(1, CRASH), issue(3, CRASH, pull=9), issue(6, CRASH)) == [(3, 3, 1)]


def test_duplicates_count_in_both_directions():
    assert learnable(answered(1, CRASH), duplicate(5, crashes.QUESTION, 1)) == [(1, 2, 0)]
    assert learnable(issue(1, crashes.QUESTION, pull=9), duplicate(5, CRASH, 1)) == [(1, 2, 1)]


def test_a_known_cause_is_learned_again_only_for_its_fix():
    assert learnable(answered(1, crashes.CONFIRMED), issue(5, crashes.CONFIRMED)) == []
    assert learnable(issue(1, crashes.CONFIRMED, pull=9), issue(5, crashes.CONFIRMED)) == [(1, 2, 1)]


@pytest.mark.parametrize(
    "issues",
    [
        pytest.param([answered(1, CRASH)], id="once"),
        pytest.param([issue(1, CRASH, closed=True), issue(5, CRASH)], id="no outcome"),
        pytest.param([answered(n, CRASH) for n in (1, 3, 5)], id="catch-all"),
        pytest.param([issue(1, CRASH, pull=8), issue(5, CRASH, pull=9)], id="two fixes"),
        pytest.param([issue(1, crashes.SYMPTOM, pull=9), issue(5, crashes.SYMPTOM)], id="symptom"),
        pytest.param([issue(n, crashes.alignment_crash(), pull=9) for n in (1, 5)], id="the rule has a fix"),
        pytest.param([answered(1, CRASH), issue(5, "It is slow.", comments=[("NONE", CRASH)])], id="a passer-by's"),
        pytest.param([answered(1, CRASH), issue(5, CRASH, repo="acme/other")], id="another repository"),
        pytest.param([duplicate(1, CRASH, 5), duplicate(5, CRASH, 1)], id="duplicates of each other"),
    ],
)
def test_nothing_to_learn(issues):
    assert learnable(*issues) == []
