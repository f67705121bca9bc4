import pytest

from bot.diagnose.authoring.check import check_rules
from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.matching.nearest import nearest_rules
from bot.diagnose.rules.placeholders import fill
from bot.diagnose.rules.verdict import judge_fix
from bot.extract import extract_crashes
from tests.support.rules import knowledge, load, rule_file, subject

FROZEN = subject("the sprocket registry was frozen")


@pytest.mark.parametrize(
    ("conditions", "crash", "matches"),
    [
        ({"message": "a.c (x)"}, subject("got a.c\n   (x) here"), True),
        ({"message": "a.c"}, subject("abc"), False),
        ({"message": "Größe"}, subject("falsche Größe"), True),
        ({"message": "frozen"}, subject("FROZEN"), False),
        ({"message": {"regex": "(?i)^frozen"}}, subject("FROZEN"), True),
        ({"message": ["one", "two"]}, subject("two, one"), True),
        ({"message": ["one", "two"]}, subject("one"), False),
        ({"message": {"any": ["one", "two"]}}, subject("two"), True),
        ({"message": "frozen"}, subject("other", context="frozen"), False),
        ({"context": "frozen"}, subject("other", context="a\nit is  frozen"), True),
        ({"context": "frozen"}, subject("other", report="frozen"), False),
        ({"message": "lock", "mentions": "widget"}, subject("lock", report="my widget"), True),
        ({"message": "lock", "mentions": "widget"}, subject("lock"), False),
        ({"type": "OutOfMemoryError"}, subject(kind="torch.cuda.OutOfMemoryError"), True),
        ({"type": ["SIGBUS", "SIGILL"]}, subject(kind="SIGILL"), True),
        ({"type": "Error"}, subject(kind="KeyError"), False),
        ({"frames": ["inner", "outer"]}, subject(frames=["ns::inner", "gap", "outer"]), True),
        ({"frames": ["outer", "inner"]}, subject(frames=["inner", "outer"]), False),
        ({"frames": ["inner", "inner"]}, subject(frames=["inner"]), False),
        ({"frames": [{"regex": "^outer "}]}, subject(frames=["inner", "outer", "main"]), True),
        ({"culprit": "gears.py:inner"}, subject(frames=["Gear.inner", "outer"]), True),
        ({"culprit": "outer"}, subject(frames=["inner", "outer"]), False),
        ({"message": r"C:\Engine\Query"}, subject(r"no C:\Engine\Query here"), True),
    ],
)
def test_conditions(conditions, crash, matches):
    assert bool(knowledge(rule_file(match=[conditions])).best_match(crash)) is matches


def test_any_alternative_matches_and_any_exception_vetoes():
    known = knowledge(rule_file(match=[{"message": "one"}, {"message": "two"}], unless=[{"context": "harmless"}]))
    assert known.best_match(subject("two"))
    assert not known.best_match(subject("two", context="harmless"))


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ({"certainty": "unknown"}, {"certainty": "symptom"}),
        ({"certainty": "confirmed"}, {"certainty": "suspected"}),
        ({"certainty": "symptom", "outranks": ["a-loser"]}, {"certainty": "confirmed"}),
        ({"match": [{"message": "frozen", "type": "RuntimeError"}]}, {}),
    ],
)
def test_ranking(winner, loser):
    known = knowledge(rule_file("a-loser", **loser), rule_file("winner", **winner))
    assert [match.rule.id for match in known.matches(FROZEN)] == ["winner", "a-loser"]


def test_a_repositorys_own_cause_wins_but_its_symptom_does_not():
    builtin = knowledge(rule_file("builtin"))
    for certainty, winner in (("suspected", "own"), ("symptom", "builtin")):
        known = builtin.extended(load(rule_file("own", certainty=certainty)).rules)
        assert known.best_match(FROZEN).rule.id == winner


def test_the_prefilter_drops_no_match():
    known = builtin_knowledge()
    for log in (rule.examples[-1] for rule in known.rules.values()):
        crash = Subject(extract_crashes(log)[0], log)
        tried = {rule.id for rule in known.rules.values() if match_rule(rule, crash)}
        assert {match.rule.id for match in known.matches(crash)} == tried


@pytest.mark.parametrize(
    ("regex", "message"),
    [
        ("(?i)GEAR slipped", "Gear SLIPPED"),
        ("gears? (badly )?slip(ped|s)", "gear slips"),
        (r"gear\x20\Q(7)\E slipped", "gear (7) slipped"),
        (r"gear\040seven|[a-z]+\d{2}", "cog77"),
        ("g(?:ea){0,2}r+ slipped", "grrr slipped"),
        ("(the gear slipped|)cog", "cog"),
    ],
)
def test_the_prefilter_asks_only_for_what_a_regex_needs(regex, message):
    assert knowledge(rule_file(match=[{"message": {"regex": regex}}])).best_match(subject(message))


def test_thousands_of_alternatives_are_found():
    (rule,) = load(rule_file(match=[{"message": f"fault number {n} here"} for n in range(2500)])).rules
    assert Knowledge().extended([rule]).best_match(subject("fault number 2499 here"))


@pytest.mark.parametrize(
    ("captures", "expected"),
    [
        (
            {"op": "aten::foo"},
            "Link kernels. Operator `aten::foo` (`aten::foo`) is missing. Keep {this} and {{ 7*7 }}.",
        ),
        ({"op": "@everyone"}, "Link kernels. Keep {this} and {{ 7*7 }}."),
        ({"op": "x" * 81}, "Link kernels. Keep {this} and {{ 7*7 }}."),
        ({}, "Link kernels. Keep {this} and {{ 7*7 }}."),
    ],
)
def test_captures_fill_advice_as_code_or_drop_their_sentence(captures, expected):
    assert (
        fill("Link kernels. Operator `{op}` ({op}) is missing. Keep {this} and {{ 7*7 }}.", {"op"}, captures)
        == expected
    )


@pytest.mark.parametrize(
    ("fix", "installed", "confirmed", "verdict"),
    [
        ("1.0.0rc3", ["1.0.0rc2"], True, "upgrade"),
        ("1.0.0rc3", ["1.0.0"], True, "regression"),
        ("2.10", ["2.9.1"], True, "upgrade"),
        ("2.5.0", ["2.5.0+cu124"], True, "regression"),
        ("2.5.0", ["2.5.0"], False, "unknown"),
        ("2.5.0", ["2.5.0", "2.6.0"], True, "unknown"),
        ("2.5.0", ["2.4.0", "2.6.0"], True, "unknown"),
        ("2.5.0", ["2.3.0", "2.4.0"], True, "upgrade"),
        ("2.5.0", ["2.5.0a0+git1a2b"], True, "unknown"),
        ("2.5.0", ["2.6.0.dev20250101+cu124"], True, "unknown"),
        ("2.5.0", ["2.6.0+3f9c2ab"], True, "unknown"),
        ("2.5.0", [], True, "unknown"),
        ("2.17.1", ["2.17"], True, "unknown"),
        ("2.17.1", ["2.16"], True, "upgrade"),
        ("b4521", ["b999"], True, "upgrade"),
        ("b4521", ["b4521"], True, "regression"),
        ("b4521", ["0.3.2"], True, "unknown"),
        ("https://example.org/acme/widget/pull/7", ["9.0"], True, "unknown"),
    ],
)
def test_verdicts(fix, installed, confirmed, verdict):
    assert judge_fix({"torch": fix}, {"pytorch": installed, "vllm": ["0.1"]}, confirmed).verdict == verdict


def test_the_nearest_rule_comes_with_the_condition_that_failed():
    near = rule_file("near", match=[{"message": "registry was frozen", "frames": ["thaw"]}])
    far = rule_file("far", match=[{"message": "unrelated words"}, {"type": "KeyError", "context": "frozen"}])
    (miss,) = nearest_rules(knowledge(near, far), subject(FROZEN.message, context="frozen"))
    assert (miss.rule.id, miss.reason) == ("near", 'no frame, in that order, holds "thaw"')


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ([rule_file(examples=["All is well."])], "example 1 holds no crash"),
        ([rule_file(examples=["KeyError: 'other'"])], "example 1 does not match: the message lacks"),
        ([rule_file(counterexamples=["OSError: sprocket registry was frozen"])], "counterexample 1 matches"),
        ([rule_file("a"), rule_file("b")], "example 1 is taken by `a`"),
        ([rule_file(outranks=["nobody"])], "`outranks` names no rule"),
    ],
)
def test_check_finds(files, fault):
    (problem,) = check_rules(load(*files), Knowledge())
    assert fault in problem.fault


def test_check_makes_a_new_rule_own_up_to_taking_a_built_in_ones_crashes():
    builtin = knowledge(rule_file("builtin"))
    (problem,) = check_rules(load(rule_file("own")), builtin)
    assert "takes an example of `builtin`" in problem.fault
    assert check_rules(load(rule_file("own", outranks=["builtin"])), builtin) == []
