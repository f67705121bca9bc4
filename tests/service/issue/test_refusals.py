"""GitHub refuses or fails a part of the work."""

from dataclasses import replace

import pytest

from bot.github.errors import ForbiddenError, UnavailableError
from bot.service.issue import look
from bot.service.issue.applying import LookResult, Writer
from bot.triage.writes import CloseAsDuplicate
from tests.support import crashes
from tests.support.bot import answers, replies

NOT_ACCESSIBLE = "Resource not accessible by integration"


@pytest.fixture
def issue(repo):
    return repo.open_issue("Crash", crashes.CONFIRMED)


@pytest.fixture
def assigning(monkeypatch):
    assess = look.assess
    monkeypatch.setattr(look, "assess", lambda *a, **k: replace(assess(*a, **k), assignees=("maintainer",)))


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/issues/1$", 404),
        ("POST", "/comments$", 404),
        ("GET", "/widget$", 403),
        ("POST", "/comments$", 403),
    ],
)
def test_a_new_issue_or_token_is_given_time(either, github, issue, method, path, status):
    github.faults.add(method, path, status=status, message=NOT_ACCESSIBLE, times=2)
    either.settle(issue)
    assert (len(replies(issue)), issue.labels) == (1, ["crash", "crash: known"])


@pytest.mark.parametrize(("status", "by_event", "tries"), [(404, True, 4), (404, False, 1), (410, True, 1)])
def test_an_issue_that_stays_away_is_skipped(bot, github, issue, status, by_event, tries):
    fault = github.faults.add("GET", "/issues/1$", status=status, times=None)
    assert (bot.look(issue, by_event=by_event).name, fault.hits) == ("skipped", tries)


def test_a_missing_permission_is_named(bot, repo, issue):
    repo.installation.permissions = {"metadata": "read", "issues": "read", "contents": "read"}
    with pytest.raises(ForbiddenError) as raised:
        bot.look(issue)
    assert raised.value.permission == "issues: write"


OPTIONAL = [
    ("GET", "/events$"),
    ("GET", "/labels/"),
    ("POST", "/labels$"),
    ("POST", "/reactions$"),
    ("*", "/assignees"),
]


@pytest.mark.parametrize("call", OPTIONAL, ids=" ".join)
def test_a_refusal_of_something_optional_is_a_warning(bot, github, issue, assigning, call):
    github.faults.add(*call, status=422, times=None)
    assert "422" in bot.look(issue).warnings[0]
    assert len(replies(issue)) == 1


@pytest.mark.parametrize("call", OPTIONAL, ids=" ".join)
def test_a_failure_of_something_optional_is_tried_again_after_the_reply(bot, github, issue, assigning, call):
    fault = github.faults.add(*call, status=502, times=None)
    with pytest.raises(UnavailableError):
        bot.look(issue)
    (ours,) = replies(issue)
    fault.clear()
    bot.settle(issue)
    assert (replies(issue), issue.labels, issue.assignees) == ([ours], ["crash", "crash: known"], ["maintainer"])


def test_an_archived_label_is_left_out(bot, repo, issue):
    repo.archive_label("crash: known")
    bot.settle(issue)
    assert (len(replies(issue)), issue.labels) == (1, ["crash"])


def test_a_persons_unassigning_stands(bot, issue, assigning):
    bot.settle(issue)
    assert issue.assignees == ["maintainer"]
    issue.assign("maintainer", False)
    assert bot.look(issue).writes == []


def test_closing_as_a_duplicate_names_the_original(bot, repo, answered):
    twin, space = repo.open_issue("Crash"), bot.workspace(repo)
    Writer(space, space.repo.issue(twin.number), LookResult()).apply([CloseAsDuplicate(answered.id)])
    assert (twin.state, twin.state_reason, twin.duplicate_of) == ("closed", "duplicate", answered.number)


def test_a_command_on_a_locked_issue_waits_for_the_unlocking(either, github, issue):
    issue.lock()
    issue.comment("/triage", by="maintainer")
    assert "unlock it" in either.look(issue).skipped
    assert github.writes == []
    issue.lock(False)
    either.settle(issue)
    assert len(replies(issue)) == 1


def test_a_command_is_denied_aloud_while_the_role_cannot_be_read(bot, github, answered):
    github.calls.clear()
    answered.comment("/triage ignore", by="maintainer")
    fault = github.faults.add("GET", "/permission$", status=403, message=NOT_ACCESSIBLE, times=None)
    (warning,) = bot.look(answered).warnings
    assert "role cannot be read" in warning
    fault.clear()
    github.faults.add("GET", "/permission$", status=500)
    with pytest.raises(UnavailableError):
        bot.look(answered)
    assert github.writes == []


def test_a_refused_pull_request_leaves_no_branch(workflow, repo):
    repo.actions_may_open_pulls = False
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    workflow.command(issue, "/triage learn Call `thaw()`.")
    assert "did not let the bot" in answers(issue)[0]
    assert list(repo.git.branches) == ["main"]


@pytest.mark.parametrize("moment", [("GET", "/events$"), ("POST", "/comments$")], ids=" ".join)
def test_no_write_follows_an_issue_into_another_repository(bot, github, issue, moment):
    target = github.create_repo("acme/other")
    github.faults.add(*moment, hook=lambda: issue.transfer(target))
    assert bot.look(issue).name == "skipped"
    assert (issue.moved_to.labels, issue.moved_to.comments, issue.moved_to.reactions) == ([], [], [])
