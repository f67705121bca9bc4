"""Runs the real `dejacrash` command."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("dejacrash"))
NOWHERE = "http://127.0.0.1:9"


def environment(**settings):
    """None of the developer's own settings, and GitHub's URLs on loopback."""
    ours = ("GITHUB_", "DEJACRASH_", "DATABASE_URL", "PORT", "WEB_CONCURRENCY", "NO_COLOR", "INPUT_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**inherited, "GITHUB_API_URL": NOWHERE, "GITHUB_SERVER_URL": NOWHERE, **settings}


def _within(cwd, settings):
    """Clones go beside an SQLite file. On PostgreSQL they would go to the cache folder, which all tests share."""
    on_postgres = settings.get("DATABASE_URL", "").startswith("postgres")
    return ({"DEJACRASH_SOURCE_DIR": str(Path(cwd, "clones").absolute())} if on_postgres else {}) | settings


def run(*arguments, cwd, stdin=None, **settings):
    """`cwd` keeps a `.env` or a database in the checkout out of the test."""
    command = [COMMAND, *map(str, arguments)]
    variables = environment(**_within(cwd, settings))
    return subprocess.run(command, cwd=cwd, env=variables, input=stdin, capture_output=True, text=True, timeout=120)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def eventually(condition, seconds=60):
    """Returns the condition's first true value. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.03)
    return value


class Process:
    """A long-running command in a process group of its own, with its output in a file."""

    def __init__(self, *arguments, cwd, **settings):
        self.log_path = Path(cwd) / f"{arguments[0]}-{time.monotonic_ns()}.log"
        with self.log_path.open("wb") as log:
            self.popen = subprocess.Popen(
                [COMMAND, *map(str, arguments)],
                cwd=cwd,
                env=environment(**_within(cwd, settings)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def log(self):
        return self.log_path.read_text()

    @property
    def entries(self):
        return [json.loads(line) for line in self.log.split("\n")[:-1] if line.startswith("{")]

    def wait_for(self, condition):
        def holds():
            assert self.popen.poll() is None, self.log
            return condition()

        return eventually(holds)

    def signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def kill(self):
        self.signal(signal.SIGKILL)
        self.popen.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def is_healthy(url):
    with suppress(OSError), urllib.request.urlopen(f"{url}/healthz", timeout=10) as answer:
        return answer.status == 200
    return False


@contextmanager
def serving(cwd, port=None, **settings):
    """`dejacrash serve`, ready for webhooks, on SQLite in `cwd` unless DATABASE_URL is given."""
    port = port or free_port()
    with Process("serve", "--port", port, cwd=cwd, **{"WEB_CONCURRENCY": "1", **settings}) as process:
        process.url = f"http://127.0.0.1:{port}"
        process.wait_for(lambda: "worker started" in process.log and is_healthy(process.url))
        yield process
