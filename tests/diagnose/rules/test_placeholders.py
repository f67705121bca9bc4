from bot.diagnose.rules.placeholders import sentences
from tests.support.rules import load, rule_file


def test_a_rules_text_reads_without_a_report():
    (rule,) = load(rule_file(match={"message": {"regex": r"no kernel (?P<op>\w+)"}})).rules
    assert rule.readable("Link {op} with `-l{op}`, not {other}.") == "Link `<op>` with `-l<op>`, not {other}."


def test_sentences_keep_their_layout():
    assert sentences("Use v1.2, e.g. this. Then:\n\n- wait") == ["Use v1.2, e.g. this.", " Then:", "\n\n- wait"]
