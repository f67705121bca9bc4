"""Leads from the git history, in the App's and the Action's replies."""

import pytest

from bot.service.issue import assess
from tests.support import crashes
from tests.support.bot import replies, reply
from tests.support.histories import LOADER, day, loader, traceback


@pytest.fixture
def fixed(github, repo):
    """An issue about 1.0.0, whose crash 1.1.0 has fixed."""
    with github.at(day(0)):
        repo.push({LOADER: loader(), ".github/CODEOWNERS": "* @acme/models"})
    repo.git.tag("v1.0.0")
    with github.at(day(10)):
        repo.push({LOADER: loader("size = config.context")}, message="Use the context's size (#77)")
    repo.git.tag("v1.1.0")
    return repo.open_issue("Crash", traceback(version="1.0.0"))


def test_a_lead_is_a_reason_to_reply(either, repo, fixed):
    either.settle(fixed)
    link = f"{repo.html_url}/blob/{repo.git.tags['v1.0.0'].sha}/{LOADER}#L3"
    for part in "This may be fixed already", f"{repo.html_url}/pull/77", "`v1.1.0`", link:
        assert part in reply(fixed)


def test_an_origin_alone_is_not(bot, github, repo):
    with github.at(day(0)):
        repo.push({LOADER: loader()})
    issue = repo.open_issue("Crash", traceback())
    bot.settle(issue)
    assert replies(issue) == []


def test_a_maintainer_withdraws_a_lead(bot, fixed):
    bot.settle(fixed)
    assert "fixed already" in reply(fixed)
    bot.command(fixed, "/triage wrong")
    assert "fixed already" not in reply(fixed)


def test_the_config_turns_it_off(bot, github, repo, fixed):
    repo.push({".github/dejacrash.yml": "source: false\n"})
    bot.settle(fixed)
    assert replies(fixed) == []
    assert [call for call in github.calls if ".git/" in call.path] == []


def test_an_issue_without_a_crash_fetches_nothing(either, github, repo):
    either.settle(repo.open_issue("Docs", "Please describe the loader."))
    assert [call for call in github.calls if ".git/" in call.path] == []


@pytest.mark.parametrize("trouble", ["no git", "refused"])
def test_trouble_with_git_does_not_cost_the_reply(bot, github, repo, monkeypatch, trouble):
    if trouble == "no git":
        monkeypatch.setenv("PATH", "")
    else:
        github.faults.add("GET", r".*/info/refs", status=500, times=99)
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    bot.settle(issue)
    assert "rules=coreml-fp16-input-needs-ios16" in reply(issue)


def test_the_fetch_and_the_questions_share_one_time_limit(bot, github, repo, monkeypatch):
    monkeypatch.setattr(assess, "GIT_SECONDS", 1)
    github.faults.add("GET", r".*/info/refs", delay=1.5)
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    bot.look(issue)
    assert len(replies(issue)) == 1
    assert [call.method for call in github.calls if ".git/" in call.path and call.method == "POST"] == []
