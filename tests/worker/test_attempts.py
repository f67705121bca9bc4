"""What follows a job's failure, in a real queue that no worker empties."""

import time
from dataclasses import replace

import pytest

from bot.github.errors import RateLimitedError, UnavailableError
from bot.service.indexing.backfill import QuotaReservedError
from bot.service.runs.jobs import Job, Kind
from bot.store.queue.failures import list_failures
from bot.store.queue.quotas import seconds_paused
from bot.worker.attempts import MAX_TRIES, MAX_TRIES_IN_AN_OUTAGE, Runner
from bot.worker.housekeeping import start_sweep
from bot.worker.queue import ISSUES, JOB_JSON

JOB = Job(Kind.ISSUE, "origin", 7, 11, "acme/widget", 3)


def failing(queue, error):
    def run(_):
        raise error

    return Runner(run, queue)


def queued(queue, status=None):
    return queue.client.list_workflows(status=status, queue_name=ISSUES.name)


@pytest.mark.parametrize("failures", [0, 5, MAX_TRIES_IN_AN_OUTAGE - 2])
def test_an_outage_never_delays_a_job_by_a_minute(queue, failures):
    assert failing(queue, UnavailableError("502")).attempt(replace(JOB, failures=failures)) == "deferred"
    (again,) = queued(queue, "DELAYED")
    assert again.delay_until_epoch_ms / 1000 < time.time() + 55


def test_a_bug_is_set_aside_without_its_text_and_success_clears_it(queue):
    runner = failing(queue, KeyError("text from the issue"))
    outcomes = [runner.attempt(replace(JOB, failures=count, round=count)) for count in range(MAX_TRIES)]
    runner.attempt(replace(JOB, origin="a later delivery", failures=MAX_TRIES))

    assert outcomes == ["deferred"] * (MAX_TRIES - 1) + ["failed"]
    (failure,) = list_failures(queue.engine)
    assert failure.error.startswith("KeyError at test_attempts.py:")
    assert "text from" not in failure.error
    Runner(lambda _: "written", queue).attempt(JOB)
    assert list_failures(queue.engine) == []


def test_a_sweep_tries_again_only_what_a_recent_outage_set_aside(queue):
    spent = replace(JOB, failures=MAX_TRIES_IN_AN_OUTAGE)
    failing(queue, UnavailableError("502")).attempt(spent)
    failing(queue, UnavailableError("502")).attempt(replace(spent, number=4, received_at=0))
    failing(queue, KeyError()).attempt(replace(spent, number=5))

    start_sweep(queue, "sweep-1")

    assert [JOB_JSON.validate_json(each.input["args"][0]).number for each in queued(queue)] == [JOB.number]


def test_a_shorter_rate_limit_does_not_end_a_longer_one(queue):
    def told_both(_):
        failing(queue, RateLimitedError("429", 429, 3600)).attempt(replace(JOB, number=4))
        raise RateLimitedError("429", 429, 1)

    Runner(told_both, queue).attempt(JOB)

    assert seconds_paused(queue.engine, JOB.installation) > 60


def test_a_backfill_that_waits_for_quota_holds_up_no_answer(queue):
    backfill = replace(JOB, kind=Kind.BACKFILL, failures=MAX_TRIES_IN_AN_OUTAGE)
    assert failing(queue, QuotaReservedError("reserved", 0, 900)).attempt(backfill) == "deferred"
    assert seconds_paused(queue.engine, JOB.installation) == 0


def test_a_job_that_was_lost_once_is_tried_again_before_it_is_set_aside(queue):
    runner = Runner(None, queue)
    assert runner.after_loss(JOB, "its worker died") == "deferred"
    (again,) = queued(queue)
    assert runner.after_loss(JOB_JSON.validate_json(again.input["args"][0]), "its worker died") == "failed"
