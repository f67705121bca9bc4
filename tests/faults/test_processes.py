"""Processes die, freeze and are told to stop."""

import itertools
import os
import signal
import threading

from bot.store.queue.workers import live_workers
from bot.worker.attempts import MAX_LOSSES
from bot.worker.backlog import busy_workers
from bot.worker.process import MAX_RECOVERIES
from tests.support.bot import replies
from tests.support.crashes import CONFIRMED
from tests.support.deployment import logged, struck
from tests.support.processes import eventually, is_healthy

STEPS = [
    ("GET", r"/issues/\d+$"),
    ("POST", "/widget/labels$"),
    ("POST", r"/issues/\d+/labels$"),
    ("POST", "/comments$"),
    ("GET", "/comments$"),
    ("POST", "/reactions$"),
]
UNTIL_CLEARED = 600


def test_a_worker_is_killed_before_and_after_every_write(deployment):
    _, worker = deployment.start("web", "worker")
    faults, issues = [], []
    for (method, path), after in itertools.product(STEPS, (False, True)):
        repo = deployment.new_repo()
        faults.append(deployment.fault(repo, method, path, hang=True, after=after))
        issues.append(deployment.report(repo))
    struck(*faults)

    worker.kill()
    deployment.sql("DELETE FROM workers")  # its jobs are found even if no heartbeat remembers it
    (heir,) = deployment.start("worker")

    deployment.assert_settles(*issues)
    assert logged(heir, "workers gone: 1")
    posts = [call for call in deployment.github.writes if call.path.endswith("/comments")]
    assert len(posts) == len(issues) + 1  # the one that hung before GitHub stored it is sent again


def test_a_frozen_worker_is_replaced_and_does_no_harm_when_it_wakes(deployment):
    _, sleeper = deployment.start("web", "worker")
    repo = deployment.new_repo()
    held = deployment.fault(repo, "POST", "/comments$", delay=UNTIL_CLEARED)
    issue = deployment.report(repo)
    struck(held)
    deployment.freeze(sleeper)
    (heir,) = deployment.start("worker")
    deployment.assert_settles(issue)

    held.clear()
    eventually(lambda: len(replies(issue)) == 2)
    sleeper.signal(signal.SIGCONT)
    deployment.assert_settles(issue)

    heir.kill()
    deployment.assert_settles(issue, deployment.report(repo))
    eventually(lambda: live_workers(deployment.engine) == {sleeper.worker_id})


def test_a_job_that_kills_its_workers_is_set_aside_and_can_be_retried(deployment):
    most_deaths = (MAX_RECOVERIES + 1) * MAX_LOSSES
    _, *workers = deployment.start("web", *["worker"] * (most_deaths + 1))
    repo = deployment.new_repo()

    def kill_its_worker():
        busy = busy_workers(deployment.engine)
        for worker in workers:
            if worker.worker_id in busy:
                worker.kill()

    poison = deployment.fault(repo, "GET", r"/issues/\d+$", hook=kill_its_worker, drop=True, times=None)
    issue = deployment.report(repo)
    eventually(lambda: deployment.skip_waits() or deployment.failures(), 180)

    assert 1 < poison.hits <= most_deaths
    assert deployment.metrics()["dejacrash_jobs_set_aside",] == 1
    listed = deployment.cli("jobs", "list").stdout
    assert f"{repo.full_name}#{issue.number}\n  its worker died each time that it ran" in listed
    poison.clear()
    assert deployment.cli("jobs", "retry", listed.split()[0]).stdout == "Queued 1 job.\n"
    deployment.assert_settles(issue)


def test_sigterm_finishes_what_was_begun_and_takes_nothing_new(deployment):
    _, worker = deployment.start("web", "worker")
    repo = deployment.new_repo()
    held = deployment.fault(repo, "POST", "/comments$", delay=UNTIL_CLEARED)
    begun = deployment.report(repo)
    struck(held)

    worker.signal(signal.SIGTERM)
    worker.wait_for(lambda: logged(worker, "worker stopping"))
    beats = deployment.sql("SELECT alive_until FROM workers")
    eventually(lambda: deployment.sql("SELECT alive_until FROM workers") > beats)  # or its job would be taken from it
    later = deployment.report()
    held.clear()

    assert worker.popen.wait(120) == 0
    assert (len(replies(begun)), later.labels, live_workers(deployment.engine)) == (1, [], set())
    deployment.start("worker")
    deployment.assert_settles(begun, later)


def test_what_a_killed_web_server_accepted_is_handled(deployment):
    web, _ = deployment.start("web", "worker", WEB_CONCURRENCY="2")
    repo, webhooks, issues = deployment.new_repo(), deployment.github.webhooks, []

    def report_until_refused():
        while not issues or webhooks.last("issues.opened").status == 202:
            issues.append(repo.open_issue("Conversion fails", CONFIRMED))

    reporter = threading.Thread(target=report_until_refused)
    reporter.start()
    eventually(lambda: len(issues) >= 5)
    web.kill()
    reporter.join()
    deployment.assert_settles(*issues[:-1])

    deployment.start("web")
    assert webhooks.deliver(webhooks.last("issues.opened")) == 202
    deployment.assert_settles(*issues)


def test_serve_resumes_after_kill_9_with_default_settings_and_ends_on_sigterm(deployment):
    for name in ("DEJACRASH_HEARTBEAT_MS", "WEB_CONCURRENCY"):
        del deployment.settings[name]
    (first,) = deployment.start("serve")
    repo = deployment.new_repo()
    fault = deployment.fault(repo, "POST", "/comments$", hang=True)
    issue = deployment.report(repo)
    struck(fault)

    os.kill(first.popen.pid, signal.SIGKILL)  # its web server is left to notice, and to give up the port
    (second,) = deployment.start("serve")

    eventually(lambda: replies(issue), seconds=60)
    deployment.assert_settles(issue, deployment.report(repo))
    second.popen.terminate()
    assert second.popen.wait(120) == 0
    assert not is_healthy(deployment.url)
    assert len(second.entries) == len(second.log.splitlines())
