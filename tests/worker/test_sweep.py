"""The sweep's chain of jobs, run one after the other in this process."""

from datetime import date

from bot.service.runs.dispatch import Dispatcher
from bot.service.runs.jobs import Job, Kind
from bot.store.queue.failures import FailedJob, list_failures, set_aside
from bot.store.repositories import known_installations, update_repository
from tests.support.bot import replies
from tests.support.crashes import CONFIRMED


def sweep(bot):
    """Returns the kinds of the jobs that ran."""
    jobs = [Job(Kind.SWEEP, "sweep")]
    dispatcher = Dispatcher(bot.settings, bot.engine, bot.app, jobs.append)
    for job in jobs:
        dispatcher.run(job)
    return [job.kind for job in jobs]


def test_a_lost_database_is_rebuilt_and_nothing_is_posted_twice(github, repo, bot):
    issue = repo.open_issue("Conversion fails", CONFIRMED)
    sweep(bot)
    assert len(replies(issue)) == 1
    writes = len(github.writes)

    bot.lose_database()
    sweep(bot)

    assert github.writes[writes:] == []
    assert bot.workspace(repo).index.counts() == (1, 1)


def test_a_quiet_repository_costs_what_the_manual_says(github, repo, bot):
    def cost():
        github.calls.clear()
        sweep(bot)
        return len([call for call in github.calls if repo.full_name in call.path])

    sweep(bot)
    assert cost() == 5
    update_repository(bot.engine, repo.id, digest_week=date.max.replace(month=1).isoformat())
    assert cost() == 3


def test_the_last_fifth_of_the_quota_is_left_for_answers_and_the_next_sweep_catches_up(repo, bot):
    issue = repo.open_issue("Conversion fails", CONFIRMED)
    repo.installation.quota.leave(900)
    assert set(sweep(bot)) == {Kind.SWEEP}

    repo.installation.quota.leave(5000)
    sweep(bot)
    assert len(replies(issue)) == 1


def test_a_missed_removal_or_uninstall_is_purged(github, repo, bot):
    removed, uninstalled = github.create_repo("acme/gadget"), github.create_repo("other/widget")
    sweep(bot)
    for each in (repo, removed, uninstalled):
        set_aside(bot.engine, FailedJob(each.full_name, each.installation.id, each.id, "{}", "error", False, 0))
    removed.installation.remove(removed)
    uninstalled.installation.uninstall()

    sweep(bot)

    assert known_installations(bot.engine) == {repo.installation.id}
    assert [failure.repo_id for failure in list_failures(bot.engine)] == [repo.id]
