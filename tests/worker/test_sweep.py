"""The sweep's chain of jobs, run one after the other in this process."""

from bot.service.runs.dispatch import Dispatcher
from bot.service.runs.jobs import Job, Kind
from bot.service.workspace import source_cache
from bot.store.queue.failures import FailedJob, list_failures, set_aside
from bot.store.repositories import known_installations, update_repository
from tests.support.bot import replies
from tests.support.crashes import CONFIRMED, FP16_RULE


def sweep(bot, first=None):
    """Returns the kinds of the jobs that ran."""
    jobs = [first or Job(Kind.SWEEP, "sweep")]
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


def test_a_clone_is_warmed_after_installation_and_by_the_sweep_once_lost(repo, bot):
    clones = source_cache(bot.settings, bot.engine)
    sweep(bot, Job(Kind.INSTALLATION, "installed", repo.installation.id, by_event=True))
    assert clones.is_warm(repo.id)
    assert Kind.CLONE not in sweep(bot)
    clones.purge(repo.id)
    sweep(bot)
    assert clones.is_warm(repo.id)


def test_nothing_is_cloned_where_the_config_says_so(github, repo, bot):
    repo.push({".github/dejacrash.yml": "source: false"})
    sweep(bot, Job(Kind.INSTALLATION, "installed", repo.installation.id, by_event=True))
    assert Kind.CLONE not in sweep(bot)
    assert not [call for call in github.calls if ".git/" in call.path]


def test_the_sweep_counts_a_dislike_and_survives_failing_to(github, repo, bot, caplog):
    issue = repo.open_issue("Conversion fails", CONFIRMED)
    sweep(bot)
    update_repository(bot.engine, repo.id, swept_until=4e9)  # so that no job looks at the issue
    replies(issue)[0].react("-1", by="reporter")
    github.faults.add("GET", "/issues/comments$", status=502)
    sweep(bot)
    assert "reactions to recent replies" in caplog.text
    sweep(bot)
    assert list(bot.workspace(repo).index.rejections()) == [FP16_RULE]


def test_a_looks_warnings_and_its_reason_to_skip_are_logged(github, repo, bot, caplog):
    caplog.set_level("INFO")
    repo.open_issue("Conversion fails", CONFIRMED)
    github.faults.add("POST", "/issues/1/labels$", status=422)
    repo.open_pull("Change")
    for number in (1, 2):
        sweep(bot, Job(Kind.ISSUE, "event", repo.installation.id, repo.id, repo.full_name, number))
    assert "Could not add the labels" in caplog.text
    assert "skipped the issue: it is a pull request" in caplog.text


def test_a_broken_config_is_reported_once(repo, bot):
    repo.push({".github/dejacrash.yml": "mdoe: labels"})
    sweep(bot)
    sweep(bot)
    assert len(repo.issues) == 1
