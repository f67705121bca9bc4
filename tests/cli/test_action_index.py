"""How the Action's index is filled, kept and used, and what an event may cost."""

import sqlite3
from contextlib import closing

import pytest

from bot.service import customisation
from bot.service.runs import retrying, scheduled
from bot.service.runs.action import REQUESTS_PER_EVENT
from tests.support import crashes
from tests.support.bot import answers, replies, reply
from tests.support.rules import rule_file
from tests.support.runner import ARTIFACT, FIRST_RELEASE, INDEX, QuickRunner, annotations, days_ago, linked, the_error


@pytest.fixture
def runner(github, repo, tmp_path, monkeypatch):
    monkeypatch.setattr(retrying, "RETRY_AFTER_SECONDS", (0,))
    return QuickRunner(github, repo, tmp_path)


def bury(repo, count=100, days=50):
    """Pushes what is there off the newest page."""
    for number in range(count):
        repo.open_issue(f"Question {number}", "How do I build it?", created_at=days_ago(days - number / 100))


@pytest.fixture
def evicted(runner, repo):
    """The artifact of an index that alone knows issue 1."""
    repo.open_issue("Old", crashes.unknown_crash(2), created_at=days_ago(60))
    bury(repo)
    runner.ok()
    runner.cache.unlink()
    (artifact,) = repo.artifacts.values()
    return artifact


def test_an_evicted_index_comes_back_from_its_artifact(runner, github, repo, evicted):
    repo.open_issue("Since then", crashes.unknown_crash(4))
    issue, result = runner.opened(crashes.unknown_crash(8))
    assert (linked(issue), annotations(result)) == ([1, issue.number - 1], [])
    assert len(github.api_calls) <= REQUESTS_PER_EVENT


@pytest.mark.parametrize("origin", ["fork", "branch", "event"])
def test_only_the_default_branchs_scheduled_runs_are_trusted(runner, github, repo, evicted, origin):
    run = {"fork": {"fork": github.create_repo("other/widget")}, "branch": {"branch": "try"}}
    other = repo.upload_artifact(ARTIFACT, {INDEX: b"planted"}, **run.get(origin, {"event": "issue_comment"}))
    issue, _ = runner.opened(crashes.unknown_crash(8))
    assert linked(issue) == [1]
    assert not [call for call in github.calls if call.path.endswith(f"/{other.id}/zip")]


@pytest.mark.parametrize("fault", ["expired", "cut short", "another file", "no database", "download", "list"])
def test_an_artifact_that_fails_costs_only_the_older_links(runner, github, repo, evicted, fault):
    match fault:
        case "expired":
            evicted.expired = True
        case "cut short":
            evicted.archive = evicted.archive[:500]
        case "another file" | "no database":
            repo.upload_artifact(ARTIFACT, {INDEX if fault == "no database" else "../other": b"text" * 500})
        case _:
            github.faults.add("GET", "/artifact-storage/" if fault == "download" else "/artifacts$", status=503)
    twin = repo.open_issue("Since then", crashes.unknown_crash(4))
    issue, result = runner.opened(crashes.unknown_crash(8))
    assert linked(issue) == [twin.number]
    assert len(annotations(result)) == (fault != "expired")
    assert len(github.api_calls) <= REQUESTS_PER_EVENT


def test_the_first_releases_workflow_works_and_is_told_once_what_it_lacks(runner, evicted):
    issue, result = runner.opened(crashes.CONFIRMED, permissions=FIRST_RELEASE)
    assert (len(replies(issue)), annotations(result)) == (1, [])
    (warning,) = annotations(runner.ok(permissions=FIRST_RELEASE))
    assert "`actions: read`" in warning
    assert annotations(runner.ok(permissions=FIRST_RELEASE)) == []
    assert linked(runner.opened(crashes.unknown_crash(8), permissions=FIRST_RELEASE)[0]) == [1]


@pytest.mark.parametrize("warm", [True, False])
def test_an_event_never_catches_up(runner, github, repo, warm):
    if warm:
        runner.ok()
    for number in range(250):
        repo.open_issue(f"Question {number}", "How do I build it?").comment("Any news?")
    issue, _ = runner.opened(crashes.CONFIRMED)
    assert len(replies(issue)) == 1
    assert len(github.api_calls) <= REQUESTS_PER_EVENT


@pytest.mark.parametrize("graphql", [True, False])
def test_a_repositorys_own_rules_are_read_together(runner, github, repo, evicted, graphql):
    files = {f".github/dejacrash/r{n}.yml": rule_file(f"r{n}").encode() for n in range(40)}
    files[".github/dejacrash/wide.yml"] = rule_file("wide").encode("utf-16")
    repo.push(files)
    if not graphql:
        github.faults.add("POST", "/graphql$", status=502, times=None)
    runner.opened(crashes.CONFIRMED)
    assert (len(github.api_calls) <= REQUESTS_PER_EVENT) == graphql
    assert len(customisation._cache.pop(repo.id).loaded.rules) == len(files)


def test_git_is_fetched_only_for_a_crash(runner, github):
    for body, fetches in ((crashes.QUESTION, False), (crashes.CONFIRMED, True)):
        runner.opened(body)
        assert any(".git/" in call.path for call in github.calls) == fetches


def test_the_hourly_cap_holds_across_runs(runner, github, repo):
    with github.at(days_ago(0.05)):
        repo.open_issue("Earlier").comment("<!-- dejacrash:v1 reply -->\nText", by="github-actions[bot]")
    repo.open_issue("Pasted").comment("<!-- dejacrash:v1 reply -->\nText")
    flood = [runner.opened(crashes.CONFIRMED, DEJACRASH_HOURLY_REPLIES="2")[0] for _ in range(4)]
    assert [len(replies(issue)) for issue in flood] == [1, 1, 0, 0]
    assert all("crash" in issue.labels for issue in flood)
    flood[-1].comment("/triage", by="maintainer")
    runner.ok(github.webhooks.last("issue_comment.created"), DEJACRASH_HOURLY_REPLIES="2")
    assert len(replies(flood[-1])) == 1


def test_a_crowds_comments_tighten_the_cap_but_never_to_nothing(runner, repo):
    chatter = repo.open_pull("Change")
    for _ in range(250):
        chatter.comment("Me too")
    assert len(replies(runner.opened(crashes.CONFIRMED)[0])) == 1
    for _ in range(150):
        chatter.comment("Me too")
    assert replies(runner.opened(crashes.CONFIRMED, DEJACRASH_HOURLY_REPLIES="5")[0]) == []


@pytest.mark.parametrize("left", [0, 10])
def test_an_event_without_quota_is_left_to_the_schedule(runner, github, repo, left):
    repo.actions_quota.leave(left)
    issue, result = runner.opened(crashes.CONFIRMED)
    assert "next scheduled run" in annotations(result)[0]
    assert len(github.api_calls) == 1
    repo.actions_quota.leave(1000)
    runner.ok()
    assert len(replies(issue)) == 1


@pytest.mark.parametrize("warm", [True, False])
def test_the_schedule_answers_what_was_missed_and_nothing_older(runner, repo, warm):
    old = repo.open_issue("Before the Action", crashes.CONFIRMED, created_at=days_ago(5))
    runner.saves = warm
    runner.ok()
    missed, asked = repo.open_issue("Crash", crashes.CONFIRMED), repo.open_issue("Help", crashes.QUESTION)
    asked.comment("/triage help", by="maintainer")
    runner.twice()
    assert crashes.FP16_RULE in reply(missed)
    assert (len(answers(asked)), old.comments, old.labels) == (1, [], [])


def test_a_sweep_goes_on_where_its_requests_ran_out(runner, github, repo, monkeypatch):
    monkeypatch.setattr(scheduled, "SWEEP_UNTIL_REQUEST", 40)
    missed = [repo.open_issue("Crash", crashes.CONFIRMED, created_at=days_ago(1 - n / 10)) for n in range(6)]
    assert "next scheduled run goes on" in runner.ok().summary
    assert 0 < sum(len(replies(issue)) for issue in missed) < 6
    runner.ok()
    runner.ok()
    assert [len(replies(issue)) for issue in missed] == [1] * 6


def test_a_scheduled_run_leaves_a_fifth_of_the_quota(runner, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    repo.actions_quota.leave(150)
    runner.ok()
    assert issue.comments == []
    repo.actions_quota.leave(1000)
    runner.ok()
    assert len(replies(issue)) == 1


@pytest.mark.parametrize(("status", "first_run"), [(422, [0, 1]), (502, [0, 0])])
def test_one_failing_issue_loses_no_other(runner, github, repo, status, first_run):
    issues = [repo.open_issue("Crash", crashes.CONFIRMED, created_at=days_ago(days)) for days in (0.2, 0.1)]
    fault = github.faults.add("GET", "/issues/1$", status=status, times=None)
    assert "Issue 1 could not be looked at" in annotations(runner.ok())[0]
    assert [len(replies(issue)) for issue in issues] == first_run
    fault.clear()
    runner.ok()
    assert [len(replies(issue)) for issue in issues] == [status == 502, 1]


def test_an_unfinished_index_has_the_newest_issues(runner, repo, monkeypatch):
    monkeypatch.setattr(scheduled, "BACKFILL_UNTIL_REQUEST", 4)
    repo.open_issue("Oldest", crashes.unknown_crash(2), created_at=days_ago(90))
    bury(repo, 200, days=80)
    newer = repo.open_issue("Newer", crashes.unknown_crash(4), created_at=days_ago(60))
    bury(repo)
    assert "newest 200 issues are indexed" in runner.ok().summary
    assert linked(runner.opened(crashes.unknown_crash(8))[0]) == [newer.number]


def test_a_stuck_backfill_turns_the_run_red_after_the_rest_is_done(runner, github, repo):
    repo.open_issue("Unreadable", crashes.CONFIRMED, created_at=days_ago(60)).comment("Hm", created_at=days_ago(60))
    missed = repo.open_issue("Crash", crashes.CONFIRMED)
    github.faults.add("GET", "/issues/(1/)?comments$", status=502, times=None)
    result = runner.run()
    assert result.returncode == 1
    assert "the backfill cannot get past" in annotations(result)[-1]
    assert len(replies(missed)) == 1
    assert "Digest" in result.summary


def test_the_schedule_counts_a_dislike_and_shows_a_refused_label(runner, github, repo):
    github.faults.add("POST", r"/issues/\d+/labels$", status=422)
    issue, result = runner.opened(crashes.CONFIRMED)
    assert "Issue 1: Could not add the labels" in annotations(result)[0]
    runner.ok()
    with closing(sqlite3.connect(runner.cache)) as index, index:
        index.execute("UPDATE repositories SET swept_until = 4e9")  # so that no sweep looks at the issue
    replies(issue)[0].react("-1", by="reporter")
    runner.ok()
    with closing(sqlite3.connect(runner.cache)) as index:
        assert index.execute("SELECT rule FROM told_rules WHERE rejected").fetchall() == [(crashes.FP16_RULE,)]


def test_a_missing_permission_is_named_by_the_schedule(runner, repo):
    repo.open_issue("Crash", crashes.CONFIRMED)
    assert "Add `issues: write`" in the_error(runner.run(permissions={"actions": "read", "contents": "read"}), 1)


def test_the_schedule_reports_a_broken_config_once(runner, repo):
    repo.push({".github/dejacrash.yml": "mdoe: labels"})
    assert len(annotations(runner.twice())) == len(repo.issues) == 1


def test_an_event_knows_how_a_twin_was_answered_since_the_schedule(runner, github, repo):
    runner.ok()
    repo.open_issue("Since then", crashes.unknown_crash(4)).comment("/triage fixed 1.1.0", by="maintainer")
    runner.ok(github.webhooks.last("issue_comment.created"))
    issue, _ = runner.opened(f"widget==1.0.0\n\n{crashes.unknown_crash(8)}")
    assert "upgrade to 1.1.0" in reply(issue)
    assert len(github.api_calls) <= REQUESTS_PER_EVENT
