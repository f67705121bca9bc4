"""Every built-in rule against its own examples and counterexamples."""

import re
from pathlib import Path

import pytest

from bot.diagnose.authoring.check import check_rule
from bot.diagnose.builtin import builtin_directory
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.loader import load_rules, rule_files
from bot.report.runtimes import known_runtimes

LOADED = load_rules(rule_files(builtin_directory()))
KNOWLEDGE = Knowledge().extended(LOADED.rules)
every_rule = pytest.mark.parametrize("rule", LOADED.rules, ids=lambda rule: rule.id)


def test_every_file_loads():
    assert LOADED.problems == ()
    assert len(LOADED.rules) >= 200


@every_rule
def test_examples_match_and_counterexamples_do_not(rule):
    assert list(check_rule(rule, LOADED.documents[rule.id], KNOWLEDGE)) == []


@every_rule
def test_meets_the_standard_for_built_in_rules(rule):
    file = Path(LOADED.documents[rule.id].file)
    assert (file.parent.name, file.stem) == (rule.runtime, rule.id)
    assert rule.sources
    assert rule.all_steps or rule.fixed_in
    assert {rule.runtime, *rule.fixed_in} <= known_runtimes()
    steps = [step.do for each in (rule, *rule.variants) for step in each.all_steps]
    texts = [*steps, *(text for each in (rule, *rule.variants) for text in (each.title, each.cause))]
    prose = re.sub(r"`[^`]*`", "", " ".join(filter(None, texts)))
    assert not re.search(r"(?<![\w/])[@#]\w|<[a-zA-Z]|//github\.com/\S+/(?:issues|pull)/", prose), (
        "pings, links or HTML"
    )


@every_rule
def test_a_reply_stays_short(rule):
    assert not rule.workaround_by_runtime
    for each in (rule, *rule.variants):
        assert len(each.title.split()) + max((len(step.do.split()) for step in each.all_steps), default=0) <= 60
