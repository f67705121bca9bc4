"""What the bot does with an issue of its own accord."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support import crashes
from tests.support.bot import Bot, answers, replies, reply

LONG_AGO = datetime.now(UTC) - timedelta(days=30)


def test_a_known_crash_gets_labels_and_one_reply(bot, repo):
    issue = repo.open_issue("Crash", crashes.alignment_crash())
    bot.settle(issue)
    assert issue.labels == ["crash", "crash: known"]
    assert "so upgrade" in reply(issue)


def test_a_rules_label_is_added_only_where_the_repository_has_it(bot, repo):
    repo.create_label("module: xnnpack")
    issue = repo.open_issue("Crash", crashes.alignment_crash())
    bot.settle(issue)
    assert issue.labels == ["crash", "crash: known", "module: xnnpack"]


@pytest.mark.parametrize("body", [crashes.QUESTION, None, "It crashes."])
@pytest.mark.parametrize("labels", [(), ("bug",)])
def test_an_issue_without_a_crash_costs_at_most_five_reads_and_no_write(bot, github, repo, body, labels):
    bot.look(repo.open_issue("A question", body, labels=labels))
    assert len(github.reads) <= 5
    assert github.writes == []


def test_an_unknown_crash_gets_labels_alone(bot, repo):
    issue = repo.open_issue("Crash", crashes.unknown_crash(), by=None)
    bot.settle(issue)
    assert (issue.labels, issue.bot_comments) == (["crash", "crash: unmatched"], [])


@pytest.mark.parametrize("author", ["reporter", "passer-by", None])
def test_a_trace_that_arrives_later_is_answered(bot, repo, author):
    issue = repo.open_issue("Crash", "It stops.")
    bot.settle(issue)
    issue.comment(crashes.CONFIRMED, by=author)
    bot.settle(issue)
    assert crashes.FP16_RULE in reply(issue)


@pytest.mark.parametrize("change", ["close", "lock"])
def test_closed_and_locked_issues_get_nothing(bot, github, repo, change):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    getattr(issue, change)()
    bot.look(issue)
    assert github.writes == []


def test_bots_issues_pull_requests_and_idle_issues_get_nothing(bot, github, repo):
    bot.look(repo.open_issue("Nightly failed", crashes.CONFIRMED, by="nightly[bot]"))
    bot.look(repo.open_pull("Fix a crash", crashes.CONFIRMED))
    idle = repo.open_issue("Crash", crashes.CONFIRMED, created_at=LONG_AGO)
    bot.look(idle)
    idle.add_label("stale")
    bot.look(idle, by_event=False)
    assert github.writes == []


@pytest.mark.parametrize(
    ("commenter", "body", "answered"),
    [
        ("maintainer", crashes.CONFIRMED, True),
        ("maintainer", crashes.SUSPECTED, False),
        ("maintainer", crashes.NARROWED_SYMPTOM, False),
        ("passer-by", crashes.SUSPECTED, True),
    ],
)
def test_once_a_maintainer_talks_only_a_confirmed_cause_is_posted(bot, repo, commenter, body, answered):
    issue = repo.open_issue("Crash", body)
    issue.comment("Looking into it.", by=commenter)
    bot.settle(issue)
    assert bool(replies(issue)) is answered
    assert "crash" in issue.labels


def test_the_reply_is_edited_in_place_and_our_labels_are_swapped(bot, repo):
    issue = repo.open_issue("Crash", crashes.alignment_crash(), labels=["bug"])
    bot.settle(issue)
    (first,) = replies(issue)
    issue.edit(body=crashes.alignment_crash("1.1.0"))
    bot.settle(issue)
    assert (replies(issue), issue.labels) == ([first], ["bug", "crash", "crash: regression"])
    assert "regression" in first.body
    issue.edit(body=crashes.QUESTION)
    bot.settle(issue)
    assert (replies(issue), issue.labels) == ([first], ["bug"])
    assert "no longer applies" in first.body


def test_a_reply_that_first_gains_a_cause_is_posted_afresh(bot, repo):
    issue = repo.open_issue("Crash", crashes.NARROWED_SYMPTOM)
    ids = []
    for body in (crashes.NARROWED_SYMPTOM, crashes.CONFIRMED, crashes.NARROWED_SYMPTOM, crashes.CONFIRMED):
        issue.edit(body=body)
        bot.settle(issue)
        ids += [comment.id for comment in replies(issue)]
    assert ids[0] != ids[1]
    assert ids[1:] == [ids[1]] * 3


def test_only_our_newest_reply_is_kept_and_a_pasted_marker_is_not_ours(bot, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    pasted = issue.comment("<!-- dejacrash:v1 reply level=2 -->\nNot the bot.", by="passer-by")
    bot.settle(issue)
    newest = issue.comment(reply(issue), by=bot.app.login)
    bot.settle(issue)
    assert issue.comments == [pasted, newest]
    assert pasted.body.endswith("Not the bot.")


def test_peoples_decisions_survive_the_loss_of_the_database(bot, repo):
    issue = repo.open_issue("Crash", crashes.NARROWED_SYMPTOM, labels=["crash: unmatched"])
    bot.settle(issue)
    replies(issue)[0].delete(by="maintainer")
    issue.remove_label("crash")
    bot.lose_database()
    issue.edit(body=crashes.CONFIRMED)
    bot.settle(issue)
    assert (issue.labels, issue.bot_comments) == (["crash: unmatched", "crash: known"], [])


def test_earlier_issues_are_linked_with_their_state(bot, github, repo):
    fixed, deleted, still_open = (repo.open_issue("Crash", crashes.unknown_crash(rank)) for rank in (1, 2, 3))
    elsewhere = github.create_repo("acme/other").open_issue("Crash", crashes.unknown_crash())
    for issue in (fixed, deleted, still_open, elsewhere):
        bot.settle(issue)
    pull = repo.open_pull("Thaw", f"Fixes #{fixed.number}")
    pull.merge()
    deleted.delete()
    issue = repo.open_issue("Crash", crashes.unknown_crash(99, "/opt/x/adapters.py", 7))
    bot.settle(issue)
    assert f"The same error was fixed by #{pull.number}** (#1)" in reply(issue)
    assert replies(elsewhere) == []
    bot.lose_database()
    assert bot.look(issue).writes == []


def test_an_attached_log_is_read_and_a_failed_download_withdraws_nothing(bot, github, repo):
    issue = repo.open_issue("Crash", f"See [run.log]({repo.attach('run.log', crashes.CONFIRMED.encode('utf-16'))}).")
    bot.settle(issue)
    assert crashes.FP16_RULE in reply(issue)
    for status in (503, 404):
        fault = github.faults.add("GET", "run.log", status=status, times=None)
        outcome = bot.look(issue)
        assert (outcome.writes, outcome.look_again) == ([], status == 503)
        fault.clear()
    github.faults.add("GET", "run.log", status=503, times=None)
    issue.comment("/triage wrong", by="maintainer")
    bot.settle(issue)
    assert "withdrew" in reply(issue)
    assert issue.labels == ["crash", "crash: unmatched"]


def test_the_hourly_cap_holds_back_unasked_replies_only(github, repo, tmp_path):
    bot = Bot(github, tmp_path, DEJACRASH_HOURLY_REPLIES="2")
    issues = [repo.open_issue("Crash", crashes.CONFIRMED) for _ in range(3)]
    assert [bot.look(issue).name for issue in issues] == ["written", "written", "capped"]
    assert [len(replies(issue)) for issue in issues] == [1, 1, 0]
    issues[2].comment("/triage", by="maintainer")
    bot.settle(issues[2])
    assert crashes.FP16_RULE in reply(issues[2])


def test_advice_that_was_posted_stays_when_the_reporter_gets_past_it(bot, repo):
    issue = repo.open_issue("Crash", crashes.NARROWED_SYMPTOM)
    bot.settle(issue)
    posted = reply(issue)
    issue.edit(body=f"## Root cause\n\nMy cache.\n\n## Log\n\n{crashes.NARROWED_SYMPTOM}")
    bot.settle(issue)
    assert reply(issue) == posted


@pytest.mark.parametrize("hold_back", [True, False])
def test_a_repository_can_have_advice_posted_to_everyone(bot, repo, hold_back):
    repo.push({".github/dejacrash.yml": f"hold_back: {hold_back}"})
    issue = repo.open_issue("Crash", f"## Root cause\n\nMy cache.\n\n## Log\n\n{crashes.NARROWED_SYMPTOM}")
    bot.settle(issue)
    assert issue.labels == ["crash", "crash: unmatched"]
    assert bool(replies(issue)) is not hold_back
    bot.command(issue, "/triage explain")
    assert ("held back" in answers(issue)[0]) is hold_back


@pytest.mark.parametrize(
    ("title", "words", "linked"),
    [
        ("Crash", "", True),
        ("Crash", "#1 0x00007f10 in run ()", True),
        ("Crash", "A follow-up to #1.", False),
        ("[Feature]: unfreeze the registry", "", False),
        ("Crash", "I ran it with the other flag, but it is the same. " * 20, True),
    ],
)
def test_links_alone_are_posted_to_those_whom_they_tell_something(bot, repo, title, words, linked):
    bot.settle(repo.open_issue("First", crashes.unknown_crash()))
    issue = repo.open_issue(title, f"{crashes.unknown_crash()}\n{words}")
    bot.settle(issue)
    assert bool(replies(issue)) is linked
    bot.command(issue, "/triage")
    assert "The same error was reported in #1" in reply(issue)


def test_links_that_were_posted_stay_when_the_reporter_cites_them(bot, repo):
    bot.settle(repo.open_issue("First", crashes.unknown_crash()))
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    bot.settle(issue)
    posted = reply(issue)
    issue.edit(body=f"Edit: see #1.\n\n{crashes.unknown_crash()}")
    bot.settle(issue)
    assert reply(issue) == posted
