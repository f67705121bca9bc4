"""Filling the index, and keeping it true."""

from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest
from flask import request
from sqlalchemy import func, select, update

from bot.service.indexing import recording
from bot.service.indexing.backfill import BackfillStuckError, QuotaReservedError, backfill, catch_up, changed_issues
from bot.service.runs.dispatch import Dispatcher
from bot.service.runs.events import job_for
from bot.store import tables
from standin.rest import issues as issue_routes
from tests.support import crashes

PAST = datetime.now(UTC) - timedelta(days=100)


def history(repo, count, *, step=timedelta(minutes=1)):
    """Every tenth issue has its crash in a comment."""
    with repo.hub.silently():
        for index in range(count):
            with repo.hub.at(PAST + index * step):
                issue = repo.open_issue("It fails", "See below.")
                issue.comment(crashes.unknown_crash() if index % 10 == 0 else "Any news?")


def records(bot, repo):
    return {record.number: record for record in bot.workspace(repo).index.records()}


def rows(bot, table):
    with bot.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def listings(github):
    return [call for call in github.reads if "/issues" in call.path]


def test_it_costs_a_request_per_hundred_and_never_writes(bot, github, repo):
    history(repo, 350)
    repo.open_pull("Fix", crashes.CONFIRMED).comment(crashes.CONFIRMED)
    space = bot.workspace(repo)
    list(backfill(space))
    assert (space.index.counts(), space.state.index_is_complete) == ((350, 35), True)
    assert (len(listings(github)), github.writes, rows(bot, tables.staged_comments)) == (8, [], 0)


@pytest.mark.parametrize("step", [timedelta(0), timedelta(seconds=0.008), timedelta(seconds=0.2)])
def test_ties_in_timestamps_lose_nothing(bot, github, repo, step):
    history(repo, 330, step=step)
    list(backfill(bot.workspace(repo)))
    assert bot.workspace(repo).index.counts() == (330, 33)
    assert len(listings(github)) <= 10


def test_it_goes_on_where_it_stopped(bot, github, repo):
    history(repo, 250)
    while not (space := bot.workspace(repo)).state.index_is_complete:
        next(backfill(space))
    assert space.index.counts() == (250, 25)
    assert len(listings(github)) <= 9


def test_the_newest_issues_come_first(bot, github, repo):
    history(repo, 450)
    space = bot.workspace(repo)
    next(progress for progress in backfill(space) if progress.issues)
    assert list(records(bot, repo)) == list(range(351, 450, 10))
    assert len(listings(github)) <= 3


def test_a_cursor_of_the_first_release_opens(bot, repo):
    history(repo, 11)
    space = bot.workspace(repo)
    cursor = '"cursor":{"since":"2025-01-01T00:00:00Z","next_url":null}'
    space.note(backfill=f'{{"started_at":1.0,"extractor":2,"phase":"issues",{cursor},"comments":9,"issues":4}}')
    list(backfill(space))
    assert space.index.counts() == (11, 2)


@pytest.mark.parametrize("path", ["/issues/comments$", "/issues$"])
def test_a_failing_page_is_fetched_smaller(bot, github, repo, path):
    history(repo, 230)
    list(islice(backfill(bot.workspace(repo)), 4))
    github.faults.add("GET", path, status=502)
    list(backfill(bot.workspace(repo)))
    assert bot.workspace(repo).index.counts() == (230, 23)
    assert len(listings(github)) < 20


def test_without_any_page_of_comments_it_reads_issue_by_issue_in_short_steps(bot, github, repo):
    history(repo, 120)
    github.faults.add("GET", "/issues/comments$", status=502, times=None)
    while not (space := bot.workspace(repo)).state.index_is_complete:
        github.calls.clear()
        next(backfill(space))
        assert len(github.calls) <= 14
    assert space.index.counts() == (120, 12)


def test_one_that_cannot_advance_says_so_and_loses_nothing(bot, github, repo):
    history(repo, 150)
    next(progress for progress in backfill(bot.workspace(repo)) if progress.issues)
    fault = github.faults.add("GET", "/issues$", status=502, times=None)
    with pytest.raises(BackfillStuckError, match=r"cannot get past the newest 100 issues.*502"):
        list(backfill(bot.workspace(repo)))
    assert not bot.workspace(repo).state.index_is_complete
    fault.clear()
    list(backfill(bot.workspace(repo)))
    assert bot.workspace(repo).index.counts() == (150, 15)


def test_a_change_in_the_very_second_of_the_cursor_is_found_where_since_excludes_it(bot, repo, monkeypatch):
    history(repo, 3)
    listed = issue_routes.since_and_sorted

    def exclusive(posts, direction):
        since = datetime.fromisoformat(request.args["since"])
        return [post for post in listed(posts, direction) if post.updated_at > since]

    monkeypatch.setattr(issue_routes, "since_and_sorted", exclusive)
    since = repo.issues[2].updated_at.timestamp()
    assert [issue.number for issue in changed_issues(bot.workspace(repo), since)] == [2, 3]


def test_closers_are_asked_for_in_bulk(bot, github, repo):
    with repo.hub.silently():
        for number in range(60):
            repo.open_issue("Crash", crashes.unknown_crash()).close(commit_id=f"{number:040x}")
        repo.open_issue("Question", crashes.QUESTION).close()
    list(backfill(bot.workspace(repo)))
    assert [each.outcome.fix.commit for each in records(bot, repo).values()] == [f"{n:040x}" for n in range(60)]
    assert sum(call.path == "/graphql" for call in github.calls) == 2


def test_without_graphql_it_goes_on_and_a_later_run_makes_up_for_it(bot, github, repo):
    repo.open_issue("Crash", crashes.unknown_crash()).close(commit_id="a" * 40)
    fault = github.faults.add("POST", "/graphql", status=404, times=None)
    list(backfill(bot.workspace(repo)))
    assert (bot.workspace(repo).state.index_is_complete, records(bot, repo)[1].outcome.fix) == (True, None)
    fault.clear()
    catch_up(bot.workspace(repo))
    assert records(bot, repo)[1].outcome.fix.commit == "a" * 40


def test_what_changes_meanwhile_is_neither_skipped_nor_stale(bot, repo):
    history(repo, 250)
    space = bot.workspace(repo)
    list(islice(backfill(space), 4))
    for number in range(2, 9):
        repo.issues[number].close()
    repo.issues[202].comment(crashes.CONFIRMED)
    repo.issues[203].comments[0].edit(crashes.CONFIRMED)
    catch_up(space)
    assert space.index.counts() == (250, 27)


def test_it_leaves_a_fifth_of_the_quota(bot, repo):
    history(repo, 250)
    quota = repo.installation.quota
    quota.leave(1003)
    with pytest.raises(QuotaReservedError):
        list(backfill(bot.workspace(repo)))
    assert quota.limit - quota.used == 1000
    quota.leave(5000)
    catch_up(space := bot.workspace(repo))
    assert space.state.index_is_complete


def test_a_server_without_the_list_of_all_comments_is_read_issue_by_issue(bot, github, repo):
    history(repo, 11)
    github.faults.add("GET", "/issues/comments$", status=404)
    list(backfill(bot.workspace(repo)))
    assert list(records(bot, repo)) == [1, 11]


def test_an_issue_that_is_deleted_or_unreadable_does_not_stop_it(bot, github, repo, monkeypatch):
    history(repo, 21)
    read = recording.read_thread
    monkeypatch.setattr(recording, "read_thread", lambda issue: 1 / 0 if issue.number == 11 else read(issue))
    github.faults.add("GET", "/issues/comments$", status=404)
    github.faults.add("GET", "/issues/1/comments$", hook=repo.issues[1].delete)
    list(backfill(bot.workspace(repo)))
    assert list(records(bot, repo)) == [21]


def test_it_replays_decisions_and_obeys_no_command(bot, github, repo):
    for person in ("maintainer", "stranger"):
        repo.open_issue("Crash", crashes.CONFIRMED).comment("/triage ignore", by=person)
    list(backfill(bot.workspace(repo)))
    assert [record.decisions.ignored for record in records(bot, repo).values()] == [True, False]
    assert github.writes == []


def test_it_skips_attachments_and_keeps_what_one_gave(bot, github, repo):
    issue = repo.open_issue("Crash", f"[log]({repo.attach('crash.log', crashes.unknown_crash())})")
    bot.look(issue)
    github.calls.clear()
    list(backfill(bot.workspace(repo)))
    assert list(records(bot, repo)) == [1]
    assert github.reads == github.calls


def test_rows_of_an_older_extractor_are_indexed_again(bot, repo):
    history(repo, 1)
    list(backfill(bot.workspace(repo)))
    with bot.engine.begin() as connection:
        connection.execute(update(tables.issues).values(extractor=0, thread=None, read_at=1e12))
        connection.execute(update(tables.repositories).values(indexed_by=0))
    catch_up(bot.workspace(repo))
    assert list(records(bot, repo)) == [1]


@pytest.fixture
def deliver(bot, github):
    """Runs the jobs of the webhooks since the last call, and the jobs that those queue."""

    def deliver():
        webhooks, github.webhooks.recorded[:] = list(github.webhooks.recorded), []
        queue = [job for each in webhooks if (job := job_for(each.event, each.payload, "test"))]
        dispatcher = Dispatcher(bot.settings, bot.engine, bot.app, queue.append)
        outcomes = [dispatcher.run(job) for job in queue]
        github.webhooks.recorded.clear()
        return outcomes

    return deliver


def test_installing_indexes_the_past_in_short_jobs(bot, github, repo, deliver):
    history(repo, 600)
    assert len(deliver()) == 4  # the installation, two of the backfill, and the clone
    assert (bot.workspace(repo).index.counts(), github.writes) == ((600, 60), [])


def test_the_index_follows_an_issue(bot, github, repo, deliver):
    other = github.create_repo("acme/gadget")
    edited, fixed, closed, deleted, moved = (repo.open_issue("Crash", crashes.unknown_crash()) for _ in range(5))
    deliver()
    fingerprint = records(bot, repo)[1].report.primary.fingerprint
    edited.edit(body=crashes.CONFIRMED)
    fixed.edit(body=crashes.QUESTION)
    closed.close()
    deleted.delete()
    moved.transfer(other)
    deliver()
    assert {number: record.state for number, record in records(bot, repo).items()} == {1: "open", 3: "closed"}
    assert bot.workspace(repo).index.issues_with(fingerprint) == [3]
    assert bot.workspace(other).index.issues_with(fingerprint) == [1]


def test_a_rename_keeps_the_index_and_the_old_name_inherits_nothing(bot, github, repo, deliver):
    history(repo, 1)
    deliver()
    repo.rename("sprocket")
    successor = github.create_repo("acme/widget")
    deliver()
    assert (list(records(bot, repo)), records(bot, successor)) == ([1], {})


@pytest.mark.parametrize("how", ["uninstall", "remove", "delete"])
def test_leaving_purges_every_row_of_that_repository(bot, github, repo, deliver, how):
    history(repo, 1)
    history(github.create_repo("rival/gadget"), 11)
    deliver()
    space = bot.workspace(repo)
    installation = repo.installation
    {"uninstall": installation.uninstall, "remove": lambda: installation.remove(repo), "delete": repo.delete}[how]()
    deliver()
    space.note(swept_until=1)  # a job that was still running must not bring it back
    assert [rows(bot, table) for table in (tables.repositories, tables.issues, tables.fingerprints)] == [1, 11, 2]


@pytest.mark.parametrize(("attribute", "value"), [("archived", True), ("has_issues", False)])
def test_an_archived_repository_or_one_without_issues_is_skipped(github, repo, deliver, caplog, attribute, value):
    history(repo, 1)
    setattr(repo, attribute, value)
    with caplog.at_level("INFO", "bot"):
        deliver()
    assert listings(github) == []
    assert sum("skipped the repository" in message for message in caplog.messages) == 1
