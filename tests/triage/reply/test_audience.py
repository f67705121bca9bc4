import pytest

from bot.diagnose.authoring.check import example_report
from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.diagnosis import diagnose
from bot.report.decisions import Decisions
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue
from bot.triage.reply.compose import compose_reply
from bot.triage.reply.purposes import known_purposes, purposes_of
from tests.support import crashes
from tests.support.rules import knowledge, load, rule_file

OUT_OF_MEMORY = crashes.python_crash("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.")


def rules_told(body, title="Crash at start-up", comments=(), known=None, asked=False):
    issue = Issue(
        body,
        title=title,
        repo="pytorch/pytorch",
        author="reporter",
        comments=tuple(Comment(1, *each) for each in comments),
    )
    diagnosis = diagnose(read_thread(issue), known or builtin_knowledge())
    return compose_reply(diagnosis, Decisions(whole_thread=asked)).rules


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("[Feature]: spill to host memory", ""),
        ("[CI Failure]: decoding", ""),
        ("Crash", "### Issue type\n\nFeature Request\n\n### Log"),
        ("Crash", "### Root cause\nThe cache keeps a reference to every batch, so that none is ever freed."),
        ("Crash", "Look at https://github.com/acme/widget/blob/main/cache.py#L40 for the leak."),
        ("Crash", "```\ndiff --git a/cache.py b/cache.py\n```"),
        ("Crash", "It works with torch 2.5.0.\n\ntorch==2.6.0"),
    ],
)
def test_those_who_know_the_error_get_advice_only_on_request(title, words):
    body = f"{words}\n\n{OUT_OF_MEMORY}"
    assert not rules_told(body, title)
    assert rules_told(body, title, asked=True) == ("pytorch-cuda-oom",)


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Crash", "I fixed a typo for our branch office, because the solution was slow."),
        ("Crash", "I ran it with the other flag, but it is the same. " * 20),
        ("How do I fix this error?", "Is there a workaround?"),
        ("Crash", "### Workaround\n\n_No response_\n\n### Root cause\n\n_No response_\n\n### Log"),
        ("Crash", "### First Bad Commit\n\n_No response_\n\n### Version\n\nb4521"),
        ("Feature extraction crashes", "I tried reinstalling, and I cannot fix it."),
        ("PCI card runs out of memory in a test", "I tried `--max-model-len`, which is for another program."),
        ("Crash", "It does not work with torch 2.5."),
        ("Crash", "```\nThis is likely due to a small cache.\n```"),
        ("Crash", "> This is because of the cache."),
        ("Crash", "<!-- Say whether this is a regression. -->\n- [x] I checked whether it used to work"),
        ("Crash", "WARNING 03-12 10:00:00 cache.py:4] This is due to a small cache."),
        ("Crash", "```\nHint: try PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True\n```"),
    ],
)
def test_a_plain_report_gets_its_advice(title, words):
    assert rules_told(f"{words}\n\n{OUT_OF_MEMORY}", title) == ("pytorch-cuda-oom",)


@pytest.mark.parametrize(("purpose", "text"), [(each, text) for each in known_purposes() for text in each.examples])
def test_each_purpose_knows_its_examples(purpose, text):
    assert purposes_of(example_report(text)) == [purpose]


def test_githubs_issue_type_counts():
    diagnosis = diagnose(read_thread(Issue(OUT_OF_MEMORY, type="Feature")), builtin_knowledge())
    assert "proposal" in compose_reply(diagnosis).held_back[0]


def test_a_rule_can_say_what_makes_its_advice_redundant():
    known = knowledge(rule_file(redundant_if=[{"mentions": "before freeze()"}]))
    body = f"I load them before freeze().\n\n{crashes.unknown_crash()}"
    assert rules_told(crashes.unknown_crash(), known=known)
    assert not rules_told(body, known=known)
    assert rules_told(body, known=known, asked=True)
    assert diagnose(read_thread(Issue(body)), known).primary_cause
    own = load("id: widget-frozen\nworkaround: See our wiki.\n", base=known.rules).rules
    assert rules_told(body, known=known.extended(own))


def test_an_error_is_not_answered_when_the_title_names_another():
    body = f"{OUT_OF_MEMORY}\nWith a smaller batch:\n\n{crashes.unknown_crash()}"
    assert rules_told(body, "CUDA out of memory")
    assert not rules_told(body, "The sprocket registry was frozen")
    assert rules_told(OUT_OF_MEMORY, "OutOfMemoryError: CUDA out of memory. Tried to allocate")
    assert not rules_told(OUT_OF_MEMORY, "ValueError: the batch is not divisible by four")


def test_a_fix_and_a_repositorys_own_rule_are_told_to_anybody():
    assert rules_told(crashes.alignment_crash("1.0.0rc2"), "[CI] Android")
    assert rules_told(
        crashes.unknown_crash(),
        "[CI] Android",
        known=builtin_knowledge().extended(knowledge(rule_file()).rules.values()),
    )


@pytest.mark.parametrize(
    ("title", "author", "earlier_comments", "crash", "told"),
    [
        ("It crashes", "passer-by", 0, crashes.CONFIRMED, True),
        ("It crashes", "passer-by", 0, OUT_OF_MEMORY, False),
        ("It crashes", "passer-by", 5, crashes.CONFIRMED, False),
        ("A question about my card", "passer-by", 0, crashes.CONFIRMED, False),
        ("A question about my card", "reporter", 1, OUT_OF_MEMORY, True),
        ("A question about my card", "reporter", 5, OUT_OF_MEMORY, False),
        ("A question about my card", "reporter", 5, crashes.CONFIRMED, True),
        ("CUDA out of memory at start", "reporter", 5, OUT_OF_MEMORY, True),
    ],
)
def test_a_crash_in_a_comment(title, author, earlier_comments, crash, told):
    comments = [("Any news?", "passer-by")] * earlier_comments + [(crash, author)]
    assert bool(rules_told("", title, comments)) is told


def test_an_error_that_the_reporter_has_left_behind_in_a_comment_waits():
    assert not rules_told("", comments=[(OUT_OF_MEMORY, "reporter"), (crashes.unknown_crash(), "reporter")])


def test_the_opening_error_is_named_as_such_when_a_newer_one_leads():
    issue = Issue(OUT_OF_MEMORY, author="reporter", comments=(Comment(1, crashes.unknown_crash(), "reporter"),))
    reply = compose_reply(diagnose(read_thread(issue), builtin_knowledge()))
    assert reply.sections[0].startswith("About the error that was first reported, ")


@pytest.mark.parametrize("unexplained", [crashes.unknown_crash(), OUT_OF_MEMORY])
def test_a_known_error_beside_an_unexplained_one_is_not_offered_as_the_answer(unexplained):
    body = unexplained + "\n\nAlso:\n\n" + crashes.CONFIRMED
    assert crashes.FP16_RULE not in rules_told(body)
    assert crashes.FP16_RULE in rules_told(body, asked=True)


def test_only_a_strong_sign_holds_back_a_cause():
    assert rules_told(crashes.CONFIRMED + "\n\n### Workaround\n\nA restart.")
    assert not rules_told(crashes.CONFIRMED, "[RFC]: a clearer error")


def test_a_later_remark_does_not_withdraw_the_reply():
    thanks = ("Thanks, I fixed it with the workaround. I tried `--max-model-len` too.", "reporter")
    assert rules_told(OUT_OF_MEMORY, comments=[thanks])


def test_explain_says_why_advice_is_held_back():
    known = builtin_knowledge()
    diagnosis = diagnose(read_thread(Issue(OUT_OF_MEMORY, title="[Feature]: spill to host memory")), known)
    assert "the issue is a proposal" in compose_reply(diagnosis).held_back[0]


@pytest.mark.parametrize(("author", "answered"), [("reporter", True), ("passer-by", False)])
def test_far_down_a_thread_only_the_reporters_own_crash_is_answered_or_linked(author, answered):
    comments = [Comment(n, "Same here.", "passer-by") for n in range(5)] + [Comment(5, crashes.CONFIRMED, author)]
    report = read_thread(Issue("It crashes.", author="reporter", comments=tuple(comments)))
    reply = compose_reply(diagnose(report, builtin_knowledge()))
    assert (bool(reply), bool(reply.fingerprint)) == (answered, answered)


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Conversion causing a crash", "It crashes due to an exception."),
        ("Looking for a solution to this error", "Any possible solution? Is there a simple fix?"),
        ("Crash", "I don't know what the cause is, and I am not sure if this is a regression."),
        ("Crash", "Could this be because of my model? It works fine in the simulator."),
        ("Crash", "### Possible solution\n\n_No response_\n\n### Log"),
    ],
)
def test_a_puzzled_reporter_is_told_the_cause(title, words):
    assert rules_told(f"{words}\n\n{crashes.CONFIRMED}", title) == (crashes.FP16_RULE,)
