"""`GET /metrics`. All is read from the database, so any web process answers for the whole deployment."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from sqlalchemy import Engine

from bot.store.queue.counts import BUCKET_SECONDS, JobCount, job_totals
from bot.store.queue.failures import count_failures
from bot.store.queue.quotas import count_paused, lowest_quota
from bot.store.queue.workers import live_workers
from bot.web.deadline import DatabaseAwayError, Deadline
from bot.worker.backlog import STATES, Backlog, backlog
from bot.worker.queue import QUEUES


def metrics_routes(engine: Engine, database: Deadline) -> Blueprint:
    routes, registry = Blueprint("metrics", __name__), CollectorRegistry()
    registry.register(_Deployment(engine))

    @routes.get("/metrics")
    def metrics() -> Response:
        try:
            return Response(database.call(partial(generate_latest, registry)), content_type=CONTENT_TYPE_PLAIN_0_0_4)
        except DatabaseAwayError:
            return Response("the database does not answer\n", 503, mimetype="text/plain")

    return routes


@dataclass(frozen=True)
class _Deployment(Collector):
    engine: Engine

    def collect(self) -> Iterator[Metric]:
        engine, totals = self.engine, job_totals(self.engine)
        yield from _queues(backlog(engine))
        yield from (_outcomes(totals), _latency(totals))
        yield GaugeMetricFamily("dejacrash_jobs_set_aside", "Jobs that failed for good.", count_failures(engine))
        yield GaugeMetricFamily("dejacrash_workers", "Workers with a recent heartbeat.", len(live_workers(engine)))
        yield GaugeMetricFamily(
            "dejacrash_installations_throttled", "Installations that wait out a rate limit.", count_paused(engine)
        )
        yield GaugeMetricFamily(
            "dejacrash_github_quota_remaining", "Requests left to the installation with fewest.", lowest_quota(engine)
        )


def _queues(backlogs: list[Backlog]) -> Iterator[Metric]:
    depth = GaugeMetricFamily("dejacrash_queue_depth", "Jobs that have not ended.", labels=["queue", "state"])
    age = GaugeMetricFamily("dejacrash_queue_age_seconds", "The longest wait of a job that is due.", labels=["queue"])
    found = {(each.queue, each.state): each for each in backlogs}
    for queue in QUEUES:
        for state in STATES.values():
            each = found.get((queue.name, state), Backlog(queue.name, state, 0, 0))
            depth.add_metric([queue.name, state], each.jobs)
            if state == "waiting":
                age.add_metric([queue.name], each.oldest_seconds)
    yield from (depth, age)


def _outcomes(totals: list[JobCount]) -> Metric:
    family = CounterMetricFamily("dejacrash_jobs", "Runs of a job, by how they ended.", labels=["kind", "outcome"])
    jobs: Counter[tuple[str, str]] = Counter()
    for each in totals:
        jobs[each.kind, each.outcome] += each.jobs
    for labels, count in sorted(jobs.items()):
        family.add_metric(labels, count)
    return family


def _latency(totals: list[JobCount]) -> Metric:
    meaning = "From the delivery to the end of its job, retries included."
    family = HistogramMetricFamily("dejacrash_job_latency_seconds", meaning, labels=["kind"])
    for kind in sorted({each.kind for each in totals}):
        ended = [each for each in totals if each.kind == kind and each.outcome != "deferred"]
        buckets = [
            (floatToGoString(limit), sum(each.jobs for each in ended if each.within_seconds <= limit))  # type: ignore[no-untyped-call]
            for limit in BUCKET_SECONDS
        ]
        family.add_metric([kind], buckets, sum(each.seconds for each in ended))
    return family
