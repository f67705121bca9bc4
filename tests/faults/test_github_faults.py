"""GitHub fails in the middle of a job."""

import json
import time
from urllib.parse import urlsplit

import pytest

from bot.worker.attempts import MAX_TRIES, MAX_TRIES_IN_AN_OUTAGE
from tests.support.deployment import logged, struck
from tests.support.outage import Relay
from tests.support.processes import eventually, free_port


def posts(service, repo):
    return [call for call in service.github.writes if call.path == f"/repos/{repo.full_name}/issues/1/comments"]


@pytest.mark.parametrize("how", [{"status": 502}, {"drop": True}, {"hang": True}], ids=["502", "dropped", "timeout"])
def test_a_write_that_failed_after_it_was_done_is_not_repeated(service, how):
    repo = service.new_repo()
    fault = service.fault(repo, "POST", "/comments$", after=True, **how)

    service.assert_settles(service.report(repo))

    assert (fault.hits, len(posts(service, repo))) == (1, 1)


def test_every_request_may_fail(service):
    repo = service.new_repo()
    paths = ["/access_tokens$", "/widget$", r"/issues/\d+$", "/contents/", "/labels$", "/comments$", "/reactions$"]
    faults = [service.fault(repo, "*", path, status=503) for path in paths]
    issue = service.report(repo)

    eventually(lambda: service.skip_waits() or all(fault.hits for fault in faults))

    eventually(lambda: service.skip_waits() or service.is_idle())
    service.assert_settles(issue)


def test_work_resumes_once_github_accepts_connections_again(deployment):
    port = free_port()
    (serve,) = deployment.start("serve", GITHUB_API_URL=f"http://127.0.0.1:{port}")
    issue = deployment.report()
    serve.wait_for(lambda: logged(serve, "cannot reach"))

    with Relay(("127.0.0.1", urlsplit(deployment.github.url).port), port):
        deployment.assert_settles(issue)


def test_a_repository_is_renamed_between_the_read_and_the_write(service):
    repo = service.new_repo()
    service.fault(repo, "GET", r"/issues/\d+$", hook=lambda: repo.rename(f"{repo.owner}/gadget"), after=True)
    before = len(service.github.calls)

    service.assert_settles(service.report(repo))

    assert {301, 307} <= {call.status for call in service.github.calls[before:]}


@pytest.mark.parametrize("status", [404, 410])
@pytest.mark.parametrize(("method", "path"), [("GET", r"/issues/\d+$"), ("POST", "/comments$")])
def test_an_issue_that_is_gone_is_left_alone(service, status, method, path):
    repo = service.new_repo()
    fault = service.fault(repo, method, path, status=status, times=None)
    issue = service.report(repo)

    service.assert_settles()

    assert (fault.hits, issue.comments) == (4 if status == 404 else 1, [])  # a new issue is given some seconds


def test_a_revoked_token_is_replaced(service):
    repo = service.new_repo()
    service.fault(repo, "POST", "/comments$", hook=repo.installation.revoke_tokens)

    service.assert_settles(service.report(repo))

    assert [call.status for call in posts(service, repo)] == [401, 201]


@pytest.mark.parametrize("status", [403, 429, 503])
def test_retry_after_is_obeyed(service, status):
    repo = service.new_repo()
    service.fault(repo, "POST", "/comments$", status=status, headers={"Retry-After": "2"})

    service.assert_settles(service.report(repo))

    refused, _ = posts(service, repo)
    following = service.github.calls[service.github.calls.index(refused) + 1]
    assert following.time >= refused.time + 2


@pytest.mark.parametrize("limit", [403, 429, "hourly quota"])
def test_a_throttled_installation_waits_and_another_does_not(service, limit):
    repo, began = service.new_repo(), time.time()
    if limit == "hourly quota":
        repo.installation.quota.leave(0, reset_in=600)
    else:
        service.fault(repo, "GET", "/widget$", status=limit)

    def waiting_until():
        return [ms / 1000 for (ms,) in service.sql("SELECT delay_until_epoch_ms FROM JOBS WHERE status = 'DELAYED'")]

    issues = [service.report(repo)]
    eventually(waiting_until)
    issues += [service.report(repo) for _ in range(3)]
    other = service.report()
    eventually(lambda: other.bot_comments and len(waiting_until()) == len(issues))

    assert min(waiting_until()) >= began + (600 if limit == "hourly quota" else 60)
    assert len([call for call in service.github.calls if repo.full_name in call.path]) == 1
    assert service.metrics()["dejacrash_installations_throttled",] == 1
    repo.installation.quota.leave(5000)
    service.skip_waits()
    service.assert_settles(other, *issues)


@pytest.mark.parametrize(("status", "tries"), [(422, 1), (403, 1), (401, MAX_TRIES), (502, MAX_TRIES_IN_AN_OUTAGE)])
def test_a_job_that_always_fails_is_set_aside_and_can_be_retried(service, status, tries):
    repo = service.new_repo()
    fault = service.fault(repo, "POST", "/access_tokens$", status=status, message="No", times=None)
    issue = service.report(repo)
    delivery = service.github.webhooks.last("issues.opened").id
    struck(fault)

    eventually(lambda: service.skip_waits() or service.failures(), 120)

    assert fault.hits == tries
    (listed,) = json.loads(service.cli("jobs", "list", "--json").stdout)
    assert (listed["repo"], listed["issue"], listed["delivery"]) == (repo.full_name, issue.number, delivery)
    assert f"GitHub answered {status} (No)" in listed["error"]
    fault.clear()
    assert service.cli("jobs", "retry", "--all").returncode == 0
    service.assert_settles(issue)
