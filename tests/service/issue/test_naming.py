"""Commands that name another issue or a fix, where the name is not what it seems."""

import re

import pytest

from tests.support import crashes
from tests.support.bot import answers, replies, reply
from tests.support.crashes import HANG


def opened(bot, repo, body, title="Crash"):
    issue = repo.open_issue(title, body)
    bot.look(issue)
    return issue


def reactions(comment):
    return [each.content for each in comment.reactions]


def test_similar_lists_later_reports_and_no_unrelated_one(bot, repo):
    opened(bot, repo, crashes.CONFIRMED, "Converting the model fails")
    issue = opened(bot, repo, HANG, "The sprocket queue hangs")
    bot.command(issue, "/triage similar")
    assert "No similar report" in answers(issue)[0]
    opened(bot, repo, HANG.replace("fence", "semaphore"), "Hang in a sprocket")
    bot.command(issue, "/triage similar")
    assert re.findall(r"`(.*)`", answers(issue)[1]) == ["Hang in a sprocket"]


def test_same_reads_an_issue_that_the_index_lacks(either, repo):
    known, solved = repo.open_issue("Crash", crashes.CONFIRMED), repo.open_issue("Stops", "It stops.")
    advice = solved.comment("The workaround is to set `WIDGET_QUEUES=1`.", by="maintainer")
    solved.comment("Thanks, that fixed it!")
    solved.close()
    issue = opened(either, repo, HANG)
    either.command(issue, f"/triage same #{known.number}\n/triage same #{solved.number}")
    assert (crashes.FP16_RULE in reply(issue), f"#issuecomment-{advice.id}" in reply(issue)) == (True, True)
    assert "crash: known" in issue.labels


def test_same_follows_the_other_issues_own_same(bot, repo):
    first, second, third = (opened(bot, repo, body) for body in (crashes.CONFIRMED, HANG, "It stops."))
    bot.command(second, f"/triage same #{first.number}")
    bot.command(third, f"/triage same #{second.number}")
    assert crashes.FP16_RULE in reply(third)


def test_same_brings_a_fix_to_a_report_without_a_crash(bot, repo):
    first, second = opened(bot, repo, HANG), opened(bot, repo, "It stops.\n\nwidget==1.0.0")
    bot.command(first, "/triage fixed 1.1.0")
    bot.command(second, f"/triage same #{first.number}")
    assert ("upgrade to 1.1.0" in reply(second), second.labels) == (True, ["crash", "crash: known"])


def test_a_duplicate_is_not_closed_twice_nor_in_a_circle(bot, repo):
    first, second, issue = (opened(bot, repo, "It stops.") for _ in range(3))
    for _ in range(2):
        assert reactions(bot.command(issue, f"/triage duplicate #{first.number}")) == ["+1"]
    assert reactions(bot.command(issue, f"/triage duplicate #{second.number}")) == ["confused"]
    assert f"already closed as a duplicate of #{first.number}" in answers(issue)[0]
    assert reactions(bot.command(first, f"/triage duplicate #{issue.number}")) == ["confused"]
    assert (first.state, issue.duplicate_of) == ("open", first.number)


def test_a_fix_must_be_in_the_repository(bot, repo):
    issue, pull = opened(bot, repo, HANG), repo.open_pull("Use one queue")
    for fix in (f"#{pull.number}", "deadbeef1", "#0"):
        assert reactions(bot.command(issue, f"/triage fixed {fix}")) == ["confused"]
    assert ("has not been merged" in answers(issue)[0], replies(issue)) == (True, [])
    pull.merge()
    for fix in (f"#{pull.number}", pull.merge_commit_sha[:8]):
        assert reactions(bot.command(issue, f"/triage fixed {fix}")) == ["+1"]
    assert pull.merge_commit_sha[:8] in reply(issue)


@pytest.mark.parametrize("command", ["/triage fixed 1.1.0", "/triage same #1"])
def test_wrong_takes_back_what_a_maintainer_stated(bot, repo, command):
    opened(bot, repo, "It stops.")
    issue = opened(bot, repo, HANG)
    bot.command(issue, command)
    bot.command(issue, "/triage wrong").delete()
    bot.settle(issue)
    assert ("withdrew" in reply(issue), issue.labels) == (True, ["crash", "crash: unmatched"])
    assert "fixed" not in reply(opened(bot, repo, HANG))
    bot.command(issue, command)
    assert re.search("A maintainer (says|marked)", reply(issue))


def test_wrong_withdraws_a_twins_fix_before_the_rule_below_it(bot, repo):
    bot.command(opened(bot, repo, crashes.SUSPECTED), "/triage fixed 1.1.0")
    issue = opened(bot, repo, crashes.SUSPECTED)
    assert "1.1.0" in reply(issue)
    bot.command(issue, "/triage wrong")
    assert ("1.1.0" in reply(issue), crashes.THREADS_RULE in reply(issue)) == (False, True)


def test_a_reply_about_several_posts_stays_short(bot, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    issue.comment(crashes.alignment_crash())
    issue.comment(crashes.SUSPECTED, by="stranger")
    bot.command(issue, "/triage")
    assert all(rule in reply(issue) for rule in (crashes.FP16_RULE, crashes.ALIGNMENT_RULE, crashes.THREADS_RULE))
    assert len(re.sub(r"(?s)<!--.*?-->|</summary>.*?</details>", " ", reply(issue)).split()) <= 90
