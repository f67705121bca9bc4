"""Real web and worker processes on one database, beside the stand-in."""

import itertools
import os
import signal
import sqlite3
import urllib.request
from contextlib import ExitStack, closing, contextmanager

from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import make_url, text

from bot.store.database import connect
from bot.store.queue.failures import list_failures
from standin import GitHub
from tests.support.bot import replies
from tests.support.crashes import CONFIRMED
from tests.support.processes import Process, eventually, free_port, is_healthy, run

NEVER = "0 0 29 2 *"
LABELS = ["crash", "crash: known"]


class Deployment(ExitStack):
    def __init__(self, database_url, folder, **settings):
        super().__init__()
        self.github, self.folder, self.port = self.enter_context(GitHub()), folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.github.webhooks.url = f"{self.url}/webhook"
        self.engine = connect(database_url)
        self.callback(self.engine.dispose)
        self.jobs_table = "workflow_status" if self.is_sqlite else "dbos.workflow_status"
        self.processes, self._accounts = [], itertools.count(1)
        self.settings = self.github.service_env() | {
            "DATABASE_URL": database_url,
            "WEB_CONCURRENCY": "1",
            "DEJACRASH_HEARTBEAT_MS": "400",
            "DEJACRASH_SWEEP_CRON": NEVER,
            **settings,
        }

    @property
    def is_sqlite(self):
        return self.engine.dialect.name == "sqlite"

    def launch(self, command, **settings):
        """Does not wait for it to be ready."""
        process = Process(command, "--port", self.port, cwd=self.folder, **self.settings | settings)
        self.processes.append(self.enter_context(process))
        process.command = command
        return process

    def start(self, *commands, **settings):
        """All at once."""
        processes = [self.launch(command, **settings) for command in commands]
        for process in processes:
            self._wait_until_ready(process)
        return processes

    def _wait_until_ready(self, process):
        if process.command != "web":
            (entry,) = process.wait_for(lambda: logged(process, "worker started"))
            process.worker_id = entry["worker"]
        if process.command != "worker":
            process.wait_for(lambda: "listening on" in process.log and is_healthy(self.url))

    def cli(self, *arguments):
        return run(*arguments, cwd=self.folder, **self.settings)

    def new_repo(self):
        """In an installation of its own, so that tests can share a deployment."""
        with self.github.silently():
            return self.github.create_repo(f"account{next(self._accounts)}/widget")

    def report(self, repo=None):
        issue = (repo or self.new_repo()).open_issue("Conversion fails", CONFIRMED)
        assert self.github.webhooks.last("issues.opened").status == 202
        return issue

    def fault(self, repo, method, path, **how):
        return self.github.faults.add(method, path, installation=repo.installation, **how)

    def sql(self, statement):
        with self.engine.begin() as connection:
            result = connection.execute(text(statement.replace("JOBS", self.jobs_table)))
            return result.all() if result.returns_rows else None

    def is_idle(self):
        return not self.sql("SELECT 1 FROM JOBS WHERE name = 'job' AND status != 'SUCCESS'")

    def skip_waits(self):
        """As if every back-off and rate limit had run out."""
        self.sql("UPDATE quotas SET paused_until = NULL")
        self.sql("UPDATE JOBS SET status = 'ENQUEUED' WHERE status = 'DELAYED'")

    def failures(self):
        return list_failures(self.engine)

    def assert_settles(self, *issues):
        """Every accepted delivery is handled, nothing is set aside, and each issue has exactly one reply."""
        eventually(lambda: self.is_idle() and all(len(replies(issue)) == 1 for issue in issues), 120)
        ends = [entry for process in self.processes for entry in logged(process, "job ended")]
        handled = {entry.get("delivery") for entry in ends if entry["outcome"] not in ("deferred", "failed")}
        assert {webhook.id for webhook in self.github.webhooks.recorded if webhook.status == 202} <= handled
        assert self.failures() == []
        for issue in issues:
            assert (len(issue.bot_comments), sorted(issue.labels)) == (1, LABELS)

    def metrics(self):
        """By name and the values of the labels, in the order of the labels' names."""
        with urllib.request.urlopen(f"{self.url}/metrics", timeout=30) as answer:
            families = text_string_to_metric_families(answer.read().decode())
        return {
            (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
            for family in families
            for sample in family.samples
        }

    def freeze(self, process):
        """Never in the middle of a write to SQLite, which would lock out everyone else until it wakes."""
        with write_lock(self.engine.url) if self.is_sqlite else ExitStack():
            process.signal(signal.SIGSTOP)
            os.waitid(os.P_PID, process.popen.pid, os.WSTOPPED)


@contextmanager
def write_lock(sqlite_url):
    with closing(sqlite3.connect(make_url(sqlite_url).database, timeout=60, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def logged(process, message, **fields):
    """The entries whose message starts so."""
    entries = (entry for entry in process.entries if entry["message"].startswith(message))
    return [entry for entry in entries if fields.items() <= entry.items()]


def struck(*faults):
    eventually(lambda: all(fault.struck.is_set() for fault in faults))
