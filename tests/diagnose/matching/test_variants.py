import pytest

from bot.diagnose.authoring.check import check_rules
from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.triage.reply.compose import compose_reply
from tests.support.rules import knowledge, load, rule_file

ERROR = "RuntimeError: the sprocket registry was frozen"
ON_ANDROID = f"On Android 15:\n\n{ERROR}"


def variant(**fields):
    return {
        "when": [{"mentions": {"regex": r"Android (?P<release>\d+)"}}],
        "title": "Android freezes the registry at launch",
        "workaround": "Register in `onCreate` on Android {release}.",
        "sources": ["https://example.org/android"],
        "examples": [ON_ANDROID],
    } | fields


def reply_to(body, known):
    return compose_reply(diagnose(read_thread(Issue(body)), known)).body()


def test_a_variant_rewords_the_reply_under_the_same_id():
    known = knowledge(rule_file(cause="It is sealed.", sources=["https://example.org/any"], variants=[variant()]))
    reply = reply_to(ON_ANDROID, known)
    for part in ("Android freezes the registry", "on Android `15`.", "It is sealed.", "rule `widget-frozen`"):
        assert part in reply
    assert reply.index("example.org/android") < reply.index("example.org/any")
    assert "Load adapters" not in reply
    assert "Load adapters" in reply_to(ERROR, known)
    assert "ndroid" not in reply_to(ERROR, known)


@pytest.mark.parametrize(
    ("override", "told"),
    [("workaround: Ours.", "Ours."), ("title: ours", "cause: ours"), ("labels: [ours]", "onCreate")],
)
def test_a_built_in_variant_never_hides_a_repositorys_own_words(override, told):
    known = knowledge(rule_file(variants=[variant()]))
    own = load(f"id: widget-frozen\n{override}\n", base=known.rules).rules
    assert told in reply_to(ON_ANDROID, known.extended(own))


@pytest.mark.parametrize(
    ("variants", "fault"),
    [
        ([variant(examples=[ERROR])], "example 1 of variant 1 does not meet its `when`"),
        ([variant(), variant()], "example 1 of variant 2 gets an earlier variant"),
        ([variant(examples=["Android 15\n\nKeyError: 'x'"])], "example 1 of variant 1 does not match"),
        ([variant(workaround="Run `pip install widget=={release}`.")], "into a URL or an install command"),
        ([variant(workarond="")], "did you mean `workaround`?"),
    ],
)
def test_check_reports_a_broken_variant(variants, fault):
    (problem,) = check_rules(load(rule_file(variants=variants)), Knowledge())
    assert fault in problem.fault
