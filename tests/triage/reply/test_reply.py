import pytest

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.diagnosis import diagnose
from bot.history.earlier import Earlier, worth_linking
from bot.history.outcomes import Fix, Outcome
from bot.history.past import Recollection
from bot.report.decisions import Decisions
from bot.report.markers import read_marker
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue
from bot.triage.config import Config
from bot.triage.labels import wanted_labels
from bot.triage.reply.compose import compose_reply
from tests.support import crashes
from tests.support.rules import knowledge, rule_file


def diagnosis_of(body, known=None, *comments, repo=""):
    issue = Issue(body, author="reporter", repo=repo, comments=tuple(Comment(1, *each) for each in comments))
    return diagnose(read_thread(issue), known or builtin_knowledge())


def reply_to(body, *rule_files, repo=""):
    return compose_reply(diagnosis_of(body, knowledge(*rule_files) if rule_files else None, repo=repo)).body()


@pytest.mark.parametrize(
    ("certainty", "opening", "unconfirmed", "label"),
    [
        ("confirmed", "The likely cause: the", False, "crash: known"),
        ("suspected", "The suspected cause", True, "crash: known"),
        ("unknown", "the cause is not known", True, "crash: unmatched"),
        ("symptom", "**The sprocket registry is frozen too early.**", False, "crash: unmatched"),
    ],
)
def test_the_reply_says_how_sure_it_is(certainty, opening, unconfirmed, label):
    diagnosis = diagnosis_of(crashes.unknown_crash(), knowledge(rule_file(certainty=certainty)))
    body = compose_reply(diagnosis).body()
    assert opening in body
    assert ("though unconfirmed" in body) is unconfirmed
    assert wanted_labels(diagnosis, Config()) == ("crash", label)


@pytest.mark.parametrize(
    ("version", "sentence", "label"),
    [
        ("1.0.0rc2", "this report names 1.0.0rc2, so upgrade", "crash: known"),
        ("1.1.0", "this may be a regression", "crash: regression"),
        ("1.1.0a0+git1a2b", "Check whether", "crash: known"),
    ],
)
def test_the_reply_knows_the_reporters_version(version, sentence, label):
    diagnosis = diagnosis_of(crashes.alignment_crash(version))
    body = compose_reply(diagnosis).body()
    assert sentence in body
    assert ("upgrade" in body.lower()) is (version == "1.0.0rc2")
    assert label in wanted_labels(diagnosis, Config())


def test_someone_elses_version_is_not_the_reporters():
    diagnosis = diagnosis_of(crashes.alignment_crash(""), None, ("executorch==1.2.0", "passer-by"))
    assert diagnosis.primary_cause.fix.verdict == "unknown"


def test_a_regression_is_not_told_to_upgrade_even_by_a_repositorys_rule():
    rule = rule_file(fixed_in={"widget": "2.0"}, workaround="Upgrade to 2.0. Otherwise call `thaw()`.")
    body = reply_to(crashes.unknown_crash() + "widget==2.1", rule)
    assert "regression" in body
    assert "Upgrade" not in body
    assert "call `thaw()`" in body


def test_an_unreleased_fix_is_not_offered_as_an_upgrade():
    body = reply_to(crashes.unknown_crash(), rule_file(fixed_in={"widget": "https://github.com/acme/widget/pull/7"}))
    assert "merged in [widget#7]" in body
    assert "upgrade" not in body


def test_advice_follows_the_runtime_in_use():
    rule = rule_file(workaround_by_runtime={"vllm": "For vLLM."})
    assert "For vLLM." in reply_to(crashes.unknown_crash(), rule, repo="vllm-project/vllm")
    assert "For vLLM." not in reply_to(crashes.unknown_crash(), rule)


def test_a_secret_does_not_fill_a_capture():
    rule = rule_file(match=[{"message": {"regex": r"bad key (?P<key>\S+)"}}], workaround="Renew it. It was `{key}`.")
    body = reply_to(crashes.python_crash("ValueError: bad key ghp_" + "a" * 36), rule)
    assert "Renew it." in body
    assert "ghp_" not in body


def test_other_peoples_crashes_are_covered_only_on_request():
    diagnosis = diagnosis_of(crashes.unknown_crash(), None, (crashes.CONFIRMED, "passer-by"))
    assert not compose_reply(diagnosis)
    assert "someone else posted" in compose_reply(diagnosis, Decisions(whole_thread=True)).body()


def test_links_alone_are_worth_a_reply():
    earlier = [Earlier(4, "closed", outcome=Outcome(fix=Fix(9))), Earlier(5, "closed", "not_planned"), Earlier(6)]
    body = compose_reply(diagnosis_of(crashes.unknown_crash())).with_past(Recollection(links=tuple(earlier))).body()
    assert "reported in #4 (closed by #9), #5 (closed as not planned) and #6 (open). The cause here may differ." in body


def test_the_first_report_and_the_latest_are_linked():
    assert worth_linking([9, 2, 7, 4, 5]) == [2, 7, 9]


def test_markers_of_this_and_later_versions_are_read():
    marker = read_marker("<!-- dejacrash:v1 reply level=2 rules=a-b,c seen=4,5 crash=0a1b wrong=17:all -->\r\nText")
    assert (marker.kind, marker.values("rules"), marker.numbers("seen")) == ("reply", ["a-b", "c"], [4, 5])
    assert read_marker("<!-- dejacrash:v2 reply new=field -->\n").kind == "reply"
    assert read_marker("Quoting:\n<!-- dejacrash:v1 reply -->\n") is None
