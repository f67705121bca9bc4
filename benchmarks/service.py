"""Measures `dejacrash serve` against the stand-in for GitHub, on loopback. Needs Linux, for /proc.

    python -m benchmarks.service                 # SQLite; about five minutes
    .ci/postgres python -m benchmarks.service    # PostgreSQL too
    python -m benchmarks.service --seconds 10 --jobs 1500 --idle-issues 10
    python -m benchmarks.service --issues issues.jsonl.gz --jobs 20000    # memory on varied text

Each delivery opens an issue of its own, in one of 200 repositories of 50 installations. The issues have 6 KB of
text, and every third has a crash. The worker and the stand-in run all the while, on the same machine.
Exits with status 1 if a target is missed.
"""

import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from itertools import chain, count
from pathlib import Path

import click

from bot.cli.inputs import parsed, read_issues
from bot.report.thread import Issue
from bot.worker.backlog import backlog
from tests.support import crashes
from tests.support.databases import fresh_database
from tests.support.deployment import Deployment
from tests.support.processes import eventually

RATE = 100
INSTALLATIONS, REPOSITORIES = 50, 200
CRASHES = (crashes.CONFIRMED, crashes.SYMPTOM, crashes.SUSPECTED, crashes.alignment_crash(), crashes.unknown_crash())
WORKER_MB, WEB_MB = 220, 150  # as docs/operations.md promises
MAX_GROWTH_MB = 10  # over the second half of the jobs

Delivery = tuple[bytes, dict[str, str]]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value >= self.limit

    def __str__(self) -> str:
        verdict = "" if self.limit is None else f"{'MISSED' if self.missed else 'ok'}: under {self.limit:g}"
        return f"  {self.name:52} {self.value:9.1f} {self.unit:3} {verdict}"


class Bench:
    def __init__(self, deployment: Deployment, real_issues: Sequence[Issue] = ()) -> None:
        self.real_issues = real_issues
        self.deployment, self.github = deployment, deployment.github
        self.accepted: set[str] = set()
        for name in ("DEJACRASH_HEARTBEAT_MS", "WEB_CONCURRENCY"):
            del deployment.settings[name]
        (self.serve,) = deployment.start("serve")
        self.github.webhooks.url = None  # `_send` delivers instead
        self.repos = [self.github.create_repo(f"org{n % INSTALLATIONS}/repo{n}") for n in range(REPOSITORIES)]
        for installation in self.github.installations.values():
            installation.quota.limit = 10**9
        self._numbers = count()

    def idle_latency(self, issues: int) -> Iterator[Figure]:
        seconds, pause = [], random.Random(0)
        for repo in self.repos[:issues]:
            time.sleep(pause.uniform(0.1, 0.2))  # so that deliveries do not fall in step with the worker's polls
            issue, began = repo.open_issue("Crash", _text(0, crashes.CONFIRMED)), time.time()
            assert _send(self.deployment.port, self.github.webhooks.signed(self.github.webhooks.last())) == 202
            self.accepted.add(self.github.webhooks.last("issues.opened").id)
            self._wait_for_jobs()
            (post,) = (call for call in self.github.writes if call.path.endswith(f"/{repo.name}/issues/1/comments"))
            assert len(issue.bot_comments) == 1
            seconds.append(post.time - began)
        yield Figure(f"delivery to comment, idle, median of {issues}", 1000 * statistics.median(seconds), "ms", 1000)
        yield Figure("delivery to comment, idle, slowest", 1000 * max(seconds), "ms")

    def webhook_latency(self, seconds: int) -> Iterator[Figure]:
        cpu, began = _cpu_seconds(self.serve.popen.pid), time.monotonic()
        answers = self._load(RATE * seconds)
        jobs_per_second = len(answers) / (time.monotonic() - began)
        cpu = _cpu_seconds(self.serve.popen.pid) - cpu
        percentiles = statistics.quantiles([1000 * each for _, each in answers], n=100)
        yield Figure(f"webhook at {RATE}/s for {seconds} s, median", percentiles[49], "ms")
        yield Figure("webhook, 99th percentile", percentiles[98], "ms", 100)
        yield Figure("deliveries not accepted", sum(status != 202 for status, _ in answers), "", 1)
        yield Figure("jobs done a second, the wait for the last included", jobs_per_second, "")
        yield Figure("worker's CPU time for a job", 1000 * cpu / len(answers), "ms")

    def memory(self, jobs: int) -> Iterator[Figure]:
        worker, sizes = self.serve.popen.pid, list[dict[int, float]]()
        for tenth in range(1, 11):
            self._load(jobs * tenth // 10 - len(self.accepted))
            sizes.append(_megabytes(worker, "VmRSS"))
            yield Figure(f"worker's memory after {len(self.accepted):,} jobs", sizes[-1][worker], "MB")
        peaks = _megabytes(worker, "VmHWM")
        yield Figure("worker's peak memory", peaks.pop(worker), "MB", WORKER_MB)
        yield Figure("largest web process's peak memory", max(peaks.values()), "MB", WEB_MB)
        growth = max(size - sizes[4][pid] for pid, size in sizes[-1].items() if pid in sizes[4])
        yield Figure("most that a process grew over the second half", growth, "MB", MAX_GROWTH_MB)

    def losses(self) -> Iterator[Figure]:
        for error in {failure.error for failure in self.deployment.failures()}:
            print(f"  set aside: {error}")
        ends = [entry for entry in self.serve.entries if entry.get("outcome") in ("written", "unchanged")]
        issues = [issue for repo in self.repos for issue in repo.issues.values()]
        wrong = [each for each in issues if ("crash" in each.labels) != (each.title == "Crash") or each.comments[1:]]
        yield Figure("accepted deliveries not handled", len(self.accepted - {each["delivery"] for each in ends}), "", 1)
        if not self.real_issues:
            yield Figure("issues wrongly labelled, or answered twice", len(wrong), "", 1)

    def _load(self, deliveries: int) -> list[tuple[int | None, float]]:
        """The sender has a process of its own, so that the stand-in's threads do not add to what it measures."""
        signed = [self._open_issue() for _ in range(deliveries)]
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as sender:
            answers = sender.submit(_send_at_rate, self.deployment.port, signed).result()
        ids = (headers["X-GitHub-Delivery"] for _, headers in signed)
        self.accepted |= {id_ for id_, (status, _) in zip(ids, answers, strict=True) if status == 202}
        self._wait_for_jobs()
        self.github.calls.clear()
        self.github.webhooks.recorded.clear()
        return answers

    def _open_issue(self) -> Delivery:
        number = next(self._numbers)
        repo = self.repos[number % REPOSITORIES]
        if self.real_issues:
            rounds, position = divmod(number, len(self.real_issues))
            repo.open_issue(self.real_issues[position].title, _varied(self.real_issues[position].body, rounds))
        else:
            crash = "" if number % 3 else CRASHES[number % len(CRASHES)]
            repo.open_issue("Crash" if crash else "Question", _text(number, crash))
        return self.github.webhooks.signed(self.github.webhooks.last())

    def _wait_for_jobs(self) -> None:
        def is_empty() -> bool:
            time.sleep(0.2)
            return not any(each.jobs for each in backlog(self.deployment.engine))

        eventually(is_empty, 900)


def _text(number: int, crash: str) -> str:
    log = "".join(
        f"[info] step {step} of run {number}: loaded 412 tensors in {step}.{number} ms\n" for step in range(95)
    )
    return f"{crashes.QUESTION}\n\n```\n{log}```\n\n{crash}"


def _varied(body: str, rounds: int) -> str:
    """Other digits in each round, so that no text repeats. Links are broken, so that nothing is downloaded."""
    digits = "0123456789"
    return body.replace("://", ":/").translate(str.maketrans(digits, digits[rounds % 10 :] + digits[: rounds % 10]))


def _send(port: int, delivery: Delivery) -> int | None:
    with suppress(OSError, HTTPException), closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request("POST", "/webhook", *delivery)
        return connection.getresponse().status
    return None


def _send_at_rate(port: int, deliveries: list[Delivery]) -> list[tuple[int | None, float]]:
    """Each is timed from when it was due, and a slow answer does not hold back the next."""

    def send(delivery: Delivery, due: float) -> tuple[int | None, float]:
        return _send(port, delivery), time.monotonic() - due

    answers, start = [], time.monotonic()
    with ThreadPoolExecutor(RATE) as threads:
        for number, delivery in enumerate(deliveries):
            time.sleep(max((due := start + number / RATE) - time.monotonic(), 0))
            answers.append(threads.submit(send, delivery, due))
    return [answer.result() for answer in answers]


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _megabytes(pid: int, field: str) -> dict[int, float]:
    """Of this process and its descendants."""
    kilobytes = Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]
    sizes = {pid: int(kilobytes) * 1024 / 1e6}
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        sizes |= _megabytes(int(child), field)
    return sizes


@click.command(help=__doc__)
@click.option("--seconds", type=click.IntRange(1, 600), default=60, help=f"Of deliveries at {RATE} a second.")
@click.option("--jobs", type=click.IntRange(0, 100_000), default=10_000, help="Before memory is measured.")
@click.option("--idle-issues", type=click.IntRange(1, REPOSITORIES), default=30)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Only this one.")
@click.option("--issues", type=click.Path(exists=True), help="Open this file's issues, in place of generated ones.")
def main(seconds: int, jobs: int, idle_issues: int, database: str | None, issues: str | None) -> None:
    real_issues = [each for each in map(parsed, read_issues(issues)) if isinstance(each, Issue)] if issues else []
    has_postgres, missed = bool(os.environ.get("TEST_POSTGRES_URL")), False
    if database == "postgresql" and not has_postgres:
        raise click.UsageError("PostgreSQL needs TEST_POSTGRES_URL: run this through .ci/postgres.")
    for kind in [database] if database else ["sqlite", "postgresql"][: 1 + has_postgres]:
        print(kind)
        with (
            tempfile.TemporaryDirectory() as folder,
            fresh_database(kind, folder) as url,
            Deployment(url, folder) as deployment,
        ):
            bench = Bench(deployment, real_issues)
            parts = bench.idle_latency(idle_issues), bench.webhook_latency(seconds), bench.memory(jobs), bench.losses()
            for figure in chain(*parts):
                print(figure, flush=True)
                missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
