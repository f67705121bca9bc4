"""One look costs a bounded number of requests and a bounded amount of work, whatever strangers post."""

import pytest

from bot.service.issue import orders
from bot.service.issue.attachments import read_with_attachments
from tests.support import crashes
from tests.support.bot import answers, replies


def lookups(github):
    return [call for call in github.reads if call.path.endswith("/permission")]


def test_what_a_first_reply_costs_the_action(workflow, github, repo):
    costs = []
    for body in (crashes.CONFIRMED, crashes.SUSPECTED):  # the first also creates the labels
        issue = repo.open_issue("Crash", body)
        github.calls.clear()
        workflow.look(issue)
        costs.append(len(github.api_calls))
        assert (len(replies(issue)), issue.labels) == (1, ["crash", "crash: known"])
    assert costs[0] <= 16
    assert costs[1] <= 14


@pytest.mark.parametrize(("who", "roles", "requests"), [("bot", 30, 55), ("workflow", 5, 25)])
def test_a_crowds_commands_are_not_parsed_and_do_not_drown_a_maintainer(
    request, github, repo, monkeypatch, who, roles, requests
):
    parsed, parse = [], orders.parse_commands
    monkeypatch.setattr(orders, "parse_commands", lambda body, repo: parsed.append(body) or parse(body, repo))
    issue = repo.open_issue("Help", crashes.QUESTION)
    issue.comment("/triage help", by="maintainer")
    for number in range(300):
        issue.comment("/triage ignore", by=f"stranger-{number}").react("+1", by="passer-by")
    request.getfixturevalue(who).look(issue)
    assert (parsed, len(answers(issue))) == (["/triage help"], 1)
    assert len(lookups(github)) <= roles
    assert len(github.api_calls) <= requests


def test_a_maintainer_without_a_badge_is_heard_after_a_crowd(either, repo):
    repo.set_role("private-member", "write", association="NONE")
    issue = repo.open_issue("Help", crashes.QUESTION)
    for number in range(40):
        issue.comment("/triage", by=f"stranger-{number}")
    either.command(issue, "/triage help", by="private-member")
    assert len(answers(issue)) == 1


def test_a_flood_of_reactions_and_events_is_not_read_to_its_end_and_revives_nothing(bot, github, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    with github.silently():
        for number in range(600):
            issue.react("eyes", by=f"stranger-{number}")
            issue.record("renamed", "reporter", {})
    issue.react("eyes", by=bot.app.login)
    bot.look(issue)
    assert github.writes == []
    assert len(github.reads) <= 12


def test_a_log_is_read_once_however_many_posts_link_it(bot, github, repo):
    link = repo.attach("run.log", crashes.CONFIRMED)
    issue = repo.open_issue("Crash", f"See {link}")
    for number in range(20):
        issue.comment(f"> See {link}\n\nSame here.", by=f"stranger-{number}")
    opened = bot.workspace(repo).repo
    full = read_with_attachments(opened.with_comments(opened.issue(issue.number)), github.url)
    assert [crashes.CONFIRMED in post.text for post in full.posts] == [True] + [False] * 20


def test_a_long_thread_is_read_up_to_a_cap_the_reporter_first(bot, github, repo, monkeypatch):
    monkeypatch.setattr("bot.service.issue.attachments.MAX_THREAD_CHARACTERS", 3000)
    issue = repo.open_issue("Crash", "It stops.")
    for _ in range(10):
        issue.comment("spam " * 198, by="passer-by")
    issue.comment(crashes.CONFIRMED)
    opened = bot.workspace(repo).repo
    full = read_with_attachments(opened.with_comments(opened.issue(issue.number)), github.url)
    assert sum(len(post.text) for post in full.posts) <= 3000
    assert full.report.primary.by_reporter
