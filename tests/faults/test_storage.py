"""A full disk, and a damaged or read-only database."""

import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from bot.settings import Settings
from bot.web.app import create_app
from bot.worker.queue import open_job_database
from tests.support import crashes
from tests.support.processes import COMMAND, environment, free_port, run
from tests.support.runner import days_ago

USES = {
    "backfill": (("backfill", "acme/widget"), "issues"),
    "digest": (("digest", "acme/widget"), "issues"),
    "jobs list": (("jobs", "list"), "failed_jobs"),
    "jobs sweep": (("jobs", "sweep"), "workflow_status"),
}


@pytest.fixture
def file(tmp_path):
    open_job_database(f"sqlite:///{tmp_path}/dejacrash.sqlite").dispose()
    return tmp_path / "dejacrash.sqlite"


@pytest.fixture
def token(github, repo):
    for number in range(40):
        repo.open_issue("Crash", crashes.unknown_crash(number), created_at=days_ago(2))
    return github.urls_env() | {"GITHUB_TOKEN": github.personal_token()}


def damage(file, table):
    """Its first page and those of its indexes, so that the file still opens."""
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        pages = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE tbl_name = ? AND rootpage", [table]
        ).fetchall()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as content:
        for (page,) in pages:
            content.seek((page - 1) * size)
            content.write(b"\xff" * size)


def make_read_only(file):
    """By its header's write version, which unlike a file's mode also binds root."""
    with file.open("r+b") as content:
        content.seek(18)
        content.write(b"\x03")


def run_with_room_for(size, *arguments, cwd, **settings):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    variables = environment(**settings, TMPDIR=str(cwd), PYTHONDONTWRITEBYTECODE="1")
    return subprocess.run(
        [COMMAND, *arguments], cwd=cwd, env=variables, preexec_fn=limit, capture_output=True, text=True, timeout=120
    )


def the_line(result):
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("use", USES)
def test_a_damaged_table_is_named(file, token, use):
    arguments, table = USES[use]
    damage(file, table)
    assert "damaged" in the_line(run(*arguments, cwd=file.parent, **token))


@pytest.mark.parametrize("use", USES)
def test_a_read_only_database_is_named(file, token, use):
    make_read_only(file)
    assert "read-only" in the_line(run(*USES[use][0], cwd=file.parent, **token))


@pytest.mark.parametrize("use", ["backfill", "digest", "jobs sweep", "scan"])
def test_a_full_disk_is_named_and_nothing_is_lost(file, token, use):
    arguments = USES[use][0] if use in USES else ("scan", "acme/widget")
    line = the_line(run_with_room_for(2**15, *arguments, cwd=file.parent, **token))
    assert "the disk is full" in line
    assert ("TMPDIR" if use == "scan" else "DATABASE_URL") in line
    assert run(*arguments, cwd=file.parent, **token).returncode == 0


@pytest.mark.parametrize("command", ["web", "worker"])
def test_a_damaged_queue_refuses_to_start(file, github, command):
    damage(file, "workflow_status")
    assert "damaged" in the_line(run(command, cwd=file.parent, PORT=str(free_port()), **github.service_env()))


def client_of(github, **settings):
    return create_app(Settings(github.service_env() | {"DEJACRASH_PAGES": "off", **settings})).test_client()


@pytest.mark.parametrize("spoil", [lambda file: damage(file, "workflow_status"), make_read_only])
def test_healthz_fails_where_no_job_can_be_stored(file, github, spoil):
    spoil(file)
    assert client_of(github, DATABASE_URL=f"sqlite:///{file}").get("/healthz").status_code == 503


def test_healthz_leaves_no_job_and_no_worker(file, github):
    client = client_of(github, DATABASE_URL=f"sqlite:///{file}")
    assert [client.get("/healthz").json["workers"] for _ in range(2)] == [0, 0]
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT * FROM workflow_status").fetchall() == []


def test_healthz_fails_while_jobs_wait_in_a_default_file_that_no_worker_uses(file, github, monkeypatch):
    monkeypatch.chdir(file.parent)
    unnamed, named = client_of(github), client_of(github, DATABASE_URL=f"sqlite:///{file}")
    assert unnamed.get("/healthz").status_code == 200
    run("jobs", "sweep", cwd=file.parent)
    assert (unnamed.get("/healthz").status_code, named.get("/healthz").status_code) == (503, 200)
