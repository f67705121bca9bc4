"""Installations flood us, hang, are suspended and leave."""

import pytest

from bot.settings import Settings
from bot.worker.queue import ISSUES
from tests.support.bot import replies
from tests.support.deployment import LABELS
from tests.support.processes import eventually

READ = r"/issues/\d+$"


def test_an_installation_that_floods_and_hangs_delays_no_other(service):
    noisy, quiet = service.new_repo(), service.new_repo()
    hanging = service.fault(noisy, "GET", READ, delay=600, times=None)
    flood = [service.report(noisy) for _ in range(2 * ISSUES.slots)]
    eventually(lambda: hanging.hits >= ISSUES.lanes)

    issue = service.report(quiet)
    eventually(lambda: replies(issue))

    running = service.sql("SELECT workflow_uuid FROM JOBS WHERE status = 'PENDING'")
    assert len([id_ for (id_,) in running if f":{noisy.id}:" in id_]) <= ISSUES.lanes < ISSUES.slots
    assert service.metrics()["dejacrash_queue_age_seconds", "issues"] > 0
    hanging.clear()
    service.assert_settles(issue, *flood)


def test_a_flood_gets_labels_but_no_more_replies_than_the_hourly_cap(service):
    repo, cap = service.new_repo(), Settings({}).hourly_replies
    flood = [service.report(repo) for _ in range(cap + 5)]

    service.assert_settles(service.report())

    silent = [issue for issue in flood if not issue.bot_comments]
    assert len(silent) == 5
    assert all(sorted(issue.labels) == LABELS for issue in flood)
    silent[0].comment("/triage", by="maintainer")
    service.assert_settles(silent[0], *(issue for issue in flood if issue not in silent))


@pytest.mark.parametrize("moment", [("POST", "/access_tokens$"), ("POST", "/labels$")], ids=["before", "during"])
@pytest.mark.parametrize("change", ["suspend", "uninstall", "remove"])
def test_losing_access_is_no_failure(service, change, moment):
    repo = service.new_repo()
    installation = repo.installation
    hook = (lambda: installation.remove(repo)) if change == "remove" else getattr(installation, change)
    fault = service.fault(repo, *moment, hook=hook)
    issue = service.report(repo)

    service.assert_settles()

    assert (fault.hits, issue.comments) == (1, [])


def test_an_uninstall_purges_what_was_stored_even_while_throttled(service):
    repo, other = service.new_repo(), service.report()
    service.assert_settles(service.report(repo), other)
    service.fault(repo, "GET", READ, status=422)
    service.report(repo)
    eventually(lambda: service.failures() and service.is_idle())
    service.github.webhooks.recorded.clear()  # that one is never handled
    installation = repo.installation
    service.sql(f"UPDATE quotas SET paused_until = 1e12 WHERE installation_id = {installation.id}")

    def rows(repo_id, installation_id):
        tables = [f"{name} WHERE installation_id = {installation_id}" for name in ("repositories", "quotas")]
        tables += [f"{name} WHERE repo_id = {repo_id}" for name in ("issues", "fingerprints", "unasked_replies")]
        return [bool(service.sql(f"SELECT 1 FROM {table}")) for table in tables]

    assert all(rows(repo.id, installation.id))
    installation.uninstall()
    service.assert_settles()

    assert not any(rows(repo.id, installation.id))
    assert all(rows(other.repo.id, other.repo.installation.id))


@pytest.mark.parametrize("change", ["uninstall", "remove"])
def test_every_worker_drops_its_clone_of_a_repository_that_left(deployment, tmp_path, change):
    disks = [tmp_path / "first", tmp_path / "second"]
    deployment.start("serve", DEJACRASH_SOURCE_DIR=str(disks[0]))
    deployment.start("worker", DEJACRASH_SOURCE_DIR=str(disks[1]))
    leaving, staying = deployment.new_repo(), deployment.new_repo()
    deployment.assert_settles(deployment.report(leaving), deployment.report(staying))
    for disk in disks:  # only one of them has fetched each
        for repo in (leaving, staying):
            (disk / str(repo.id)).mkdir(parents=True, exist_ok=True)

    leaving.installation.remove(leaving) if change == "remove" else leaving.installation.uninstall()

    eventually(lambda: not any((disk / str(leaving.id)).exists() for disk in disks))
    assert all((disk / str(staying.id)).exists() for disk in disks)
