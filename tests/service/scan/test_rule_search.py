import pytest

from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.scan.rule_search import knowledge, search_rules
from tests.support import crashes


def found(query):
    return [rule.id for rule in search_rules(query)]


@pytest.mark.parametrize("form", ["{}", '"{}"', "“{}”", "ValueError: {}", "[worker 3] {} at step 7 of the sprocket"])
def test_an_error_finds_its_rule_however_it_is_cut_out(form):
    assert found(form.format("[reshape] Cannot reshape array of size 77 into shape (3,4)."))[0] == crashes.RESHAPE_RULE


def test_a_rule_that_needs_the_stack_or_the_machine_is_found_by_the_message_alone():
    rules = [rule for rule in knowledge().rules.values() if all(each.message and each.context for each in rule.match)]
    errors = {rule.id: read_thread(Issue(rule.examples[0])).primary.headline for rule in rules[::4]}
    assert errors
    assert [rule_id for rule_id, error in errors.items() if rule_id not in found(error)] == []


def test_a_word_that_no_rule_has_does_not_hide_the_others():
    assert crashes.ALIGNMENT_RULE in found("xnnpack weights cache overruns buffer yesterday")


@pytest.mark.parametrize("query", ["sprocket flange", "the sprocket registry was frozen", "\x00\\E("])
def test_an_unknown_error_finds_nothing(query):
    assert found(query) == []
