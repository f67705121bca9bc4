"""A maintainer's routine: routing, asking, merging duplicates, naming fixes and teaching."""

import pytest
import yaml

from tests.support import crashes
from tests.support.bot import answers, replies, reply
from tests.support.crashes import HANG

CONFIG = ".github/dejacrash.yml"
NEEDS_INFO = "crash: needs info"
QUESTIONS = """
questions:
  queue-log:
    text: Please attach `queue.log`.
    when: [{message: queue hung}]
"""


def reactions(comment):
    return [each.content for each in comment.reactions]


def opened(bot, repo, body, title="Crash", **options):
    issue = repo.open_issue(title, body, **options)
    bot.settle(issue)
    return issue


def drafted(repo):
    (content,) = repo.pulls[-1].files.values()
    return yaml.safe_load(content)


def test_a_component_labels_and_assigns_once(bot, repo):
    repo.create_label("queues")
    repo.push({CONFIG: "components: [{label: queues, messages: queue hung, assignees: maintainer}]"})
    issue = opened(bot, repo, HANG)
    assert ("queues" in issue.labels, issue.assignees) == (True, ["maintainer"])
    issue.assign("maintainer", assigned=False)
    bot.settle(issue)
    assert issue.assignees == []


def test_an_assignee_whom_github_leaves_out_is_named(bot, repo):
    repo.push({CONFIG: "components: [{label: queues, messages: queue hung, assignees: [maintainer, gone]}]"})
    (warning,) = bot.look(repo.open_issue("Crash", HANG)).warnings
    assert "left out gone," in warning


def test_a_report_that_names_a_version_that_worked_is_labelled(bot, github):
    repo = github.create_repo("acme/vllm")
    issue = opened(bot, repo, f"It worked in vllm 0.9.1, and fails in vllm 0.9.2.\n\n{HANG}")
    assert "crash: worked before" in issue.labels
    assert "crash: worked before" not in opened(bot, repo, f"vllm==0.9.2\n\n{HANG}").labels


@pytest.mark.parametrize("answer", ["comment", "edit"])
def test_asking_labels_the_issue_until_the_reporter_answers(bot, repo, answer):
    repo.push({CONFIG: QUESTIONS})
    issue = opened(bot, repo, HANG)
    assert replies(issue) == []
    bot.command(issue, "/triage ask queue-log")
    assert answers(issue)[0].endswith("Please attach `queue.log`.")
    bot.command(issue, "Me too.", by="stranger")
    assert NEEDS_INFO in issue.labels
    issue.comment("Here it is.") if answer == "comment" else issue.edit(body=f"{HANG}\nHere it is.")
    bot.settle(issue)
    assert NEEDS_INFO not in issue.labels


def test_a_question_is_asked_unbidden_once(bot, repo):
    repo.push({CONFIG: f"ask: true{QUESTIONS}"})
    issue = opened(bot, repo, HANG)
    assert ("`queue.log`" in reply(issue), NEEDS_INFO in issue.labels) == (True, True)
    bot.command(issue, "Here it is.", by="reporter")
    assert (len(issue.bot_comments), NEEDS_INFO in issue.labels) == (1, False)


def test_a_question_that_got_its_answer_becomes_thanks(bot, repo):
    repo.push({CONFIG: "ask: true"})
    issue = opened(bot, repo, "It crashes when I load the model.")
    bot.command(issue, crashes.unknown_crash(), by="reporter")
    assert ("Thank you" in reply(issue), issue.labels) == (True, ["crash", "crash: unmatched"])


def test_a_new_question_brings_back_the_label_that_a_person_took_off(bot, repo):
    issue = opened(bot, repo, HANG)
    bot.command(issue, "/triage ask trace")
    issue.remove_label(NEEDS_INFO)
    bot.settle(issue)
    assert NEEDS_INFO not in issue.labels
    bot.command(issue, "/triage ask versions")
    assert NEEDS_INFO in issue.labels
    bot.command(issue, "Here it is.", by="reporter")
    assert NEEDS_INFO not in issue.labels


def test_a_question_that_is_not_posted_leaves_no_label(bot, repo):
    repo.push({CONFIG: f"ask: true\nmode: labels{QUESTIONS}"})
    assert opened(bot, repo, HANG).labels == ["crash", "crash: unmatched"]


def test_a_bare_ask_wants_nothing_that_is_there(bot, repo):
    issue = opened(bot, repo, crashes.alignment_crash())
    bot.command(issue, "/triage ask")
    assert "shows all that the bot would ask for" in answers(issue)[0]
    assert NEEDS_INFO not in issue.labels
    assert reactions(bot.command(issue, "/triage ask symbol")) == ["confused"]
    assert "Did you mean `/triage ask symbols`?" in answers(issue)[1]


def test_same_brings_the_cause_along_and_duplicate_closes(bot, repo):
    first, second, third = (opened(bot, repo, body) for body in (crashes.CONFIRMED, HANG, "It stops."))
    bot.command(second, f"/triage same #{first.number}")
    assert crashes.FP16_RULE in reply(second)
    assert (second.labels, second.state) == (["crash", "crash: known"], "open")
    bot.command(third, f"/triage duplicate of #{first.number}")
    assert (third.state, third.state_reason, third.duplicate_of) == ("closed", "duplicate", first.number)
    third.reopen()
    bot.settle(third)
    assert third.state == "open"


def test_a_fix_stated_by_hand_answers_the_issue_and_its_twins(bot, repo):
    first = opened(bot, repo, f"widget==0.9.1\n\n{HANG}")
    assert reactions(bot.command(first, "/triage fixed #999")) == ["confused"]
    bot.command(first, "/triage fixed 0.9.2")
    assert "0.9.2" in reply(first)
    older, newer = (opened(bot, repo, f"widget=={version}\n\n{HANG}") for version in ("0.9.0", "1.0.0"))
    assert ("upgrade to 0.9.2" in reply(older), "crash: known" in older.labels) == (True, True)
    assert ("regression" in reply(newer), "crash: regression" in newer.labels) == (True, True)
    bot.command(newer, "/triage wrong")
    assert ("withdrew" in reply(newer), "crash: unmatched" in newer.labels) == (True, True)


def test_similar_lists_reports_with_how_they_ended(bot, repo):
    first = opened(bot, repo, HANG, title="The @queue hangs on a fence")
    first.close("not_planned")
    bot.settle(first)
    second = opened(bot, repo, HANG.replace("fence", "timeline semaphore"), title="Sprocket queue hangs")
    bot.command(second, "/triage similar")
    assert "`The @queue hangs on a fence`: closed as not planned" in answers(second)[0]


def test_learning_from_text_that_is_no_crash(bot, repo):
    body = "The output is garbage, and it prints: tokenizer merges were\nsilently skipped."
    issue = opened(bot, repo, body)
    bot.command(issue, '/triage learn matching "merges were silently skipped" Convert the model again.')
    repo.pulls[-1].merge()
    said = reply(opened(bot, repo, f"Help!\n\n{body}"))
    assert ("Convert the model again." in said, "cause: the error" in said) == (True, False)
    bot.command(issue, "/triage learn matching 'merges were silently skipped' Don't convert it.")
    assert drafted(repo)["workaround"] == "Don't convert it."
    assert replies(opened(bot, repo, crashes.QUESTION)) == []


def test_learning_another_crash_of_the_thread_for_one_platform(bot, repo):
    issue = opened(bot, repo, f"OS: Windows 11\n\n{crashes.unknown_crash()}")
    issue.comment(HANG, by="stranger")
    bot.command(issue, "/triage learn crash 3 Restart.")
    bot.command(issue, "/triage learn when os=linux Restart.")
    assert ["no crash 3" in answers(issue)[0], "`os=windows`" in answers(issue)[1]] == [True, True]
    bot.command(issue, "/triage learn crash 2 Restart.")
    assert "queue hung" in drafted(repo)["match"][0]["message"][0]
    bot.command(issue, "/triage learn when os=windows Turn off long paths.")
    assert (drafted(repo)["runtime"], drafted(repo)["match"][0]["facts"]) == ("widget", {"os": ["windows"]})
    repo.pulls[-1].merge()
    on_windows, on_linux = (opened(bot, repo, f"OS: {os}\n\n{crashes.unknown_crash()}") for os in ("Windows", "Ubuntu"))
    assert ["long paths" in reply(each) for each in (on_windows, on_linux)] == [True, False]


def test_a_learned_fix_becomes_an_upgrade(bot, repo):
    issue = opened(bot, repo, HANG)
    bot.command(issue, "/triage learn Fixed in 7.2.4 by #6260. Until then, use one queue.")
    assert drafted(repo)["fixed_in"] == {"widget": "7.2.4"}
    repo.pulls[-1].merge()
    said = reply(opened(bot, repo, f"widget==7.2.1\n\n{HANG}"))
    assert ("7.2.1, so upgrade" in said, "use one queue" in said, "nobody has confirmed" in said) == (True, True, False)


def test_commands_on_the_digest(bot, repo):
    issue = opened(bot, repo, HANG)
    digest = repo.open_issue("Digest", "<!-- dejacrash:v1 digest week=2026-12-14 -->\n1 report", by=bot.app.login)
    taught = bot.command(digest, f"/triage learn #{issue.number} Use one queue.")
    assert (reactions(taught), drafted(repo)["sources"][0]) == (["+1"], issue.html_url)
    for text, pointer in (
        ("/triage learn Restart.", "number of a report"),
        ("/triage explain #999", "999 is not one"),
        (f"/triage ask {issue.html_url}", "give it in"),
        (f"/triage ignore #{issue.number}", "give it in"),
    ):
        assert reactions(bot.command(digest, text)) == ["confused"]
        assert pointer in answers(digest)[-1]
    assert reactions(bot.command(digest, f"/triage learn #{issue.number} Spam.", by="stranger")) == []
    assert (digest.labels, issue.bot_comments) == ([], [])


def test_a_rule_that_people_keep_rejecting_waits_to_be_asked(bot, repo):
    for reporter in "first", "second", "third":
        bot.settle(issue := repo.open_issue("Crash", crashes.alignment_crash(), by=reporter))
        replies(issue)[0].react("-1", by=reporter)
        bot.settle(issue)
    issue = opened(bot, repo, crashes.alignment_crash())
    assert not any(crashes.ALIGNMENT_RULE in each.body for each in issue.bot_comments)
    repo.push({CONFIG: f"trusted_rules: [{crashes.ALIGNMENT_RULE}]"})
    assert crashes.ALIGNMENT_RULE in reply(opened(bot, repo, crashes.alignment_crash()))
