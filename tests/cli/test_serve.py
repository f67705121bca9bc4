"""The service refuses to start on a bad setting, in one line that names it."""

import socket
from pathlib import Path

import pytest

from tests.support.bot import replies
from tests.support.crashes import CONFIRMED
from tests.support.processes import Process, free_port, is_healthy, run

BAD_SETTINGS = [
    ("serve", "GITHUB_WEBHOOK_SECRET", ""),
    ("web", "GITHUB_WEBHOOK_SECRET", " "),
    ("serve", "GITHUB_APP_ID", ""),
    ("serve", "GITHUB_PRIVATE_KEY", "-----BEGIN RSA PRIVATE KEY-----\nhunter2"),
    ("worker", "GITHUB_PRIVATE_KEY", ""),
    ("serve", "GITHUB_PRIVATE_KEY_PATH", "missing.pem"),
    ("worker", "GITHUB_SERVER_URL", "localhost"),
    ("web", "DATABASE_URL", "mysql://user:hunter2@127.0.0.1/db"),
    ("worker", "DATABASE_URL", "sqlite:///no/such/folder/db.sqlite"),
    ("web", "DATABASE_URL", "sqlite:///notes.txt"),
    ("serve", "DATABASE_URL", "postgres://user:hunter2@127.0.0.1:{closed_port}/db"),
    ("web", "PORT", "70000"),
    ("serve", "WEB_CONCURRENCY", "many"),
    ("serve", "DEJACRASH_SWEEP_CRON", "hourly"),
    ("worker", "DEJACRASH_SWEEP_CRON", "0 0 31 2 *"),
    ("worker", "DEJACRASH_HEARTBEAT_MS", "0"),
    ("worker", "DEJACRASH_HOURLY_REPLIES", "-1"),
    ("worker", "DEJACRASH_SOURCE_MB", "0"),
]


def assert_refused(result, name):
    assert result.returncode in (1, 2)
    (line,) = result.stderr.splitlines()
    assert name in line
    assert "hunter2" not in line


@pytest.mark.parametrize(("command", "name", "value"), BAD_SETTINGS)
def test_a_bad_setting_is_named(github, tmp_path, command, name, value):
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    settings = github.service_env() | {"PORT": str(free_port()), name: value.format(closed_port=free_port())}
    if name == "GITHUB_PRIVATE_KEY_PATH":
        del settings["GITHUB_PRIVATE_KEY"]

    assert_refused(run(command, cwd=tmp_path, **settings), name)


def test_a_port_in_use_is_named(github, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert_refused(run("serve", cwd=tmp_path, PORT=port, **github.service_env()), f"127.0.0.1:{port}")


@pytest.mark.parametrize("line", (Path(__file__).parents[2] / "Procfile").read_text().splitlines())
def test_the_procfile_needs_a_named_database(github, tmp_path, line):
    assert_refused(run(*line.split()[2:], cwd=tmp_path, **github.service_env()), "DATABASE_URL")
    assert list(tmp_path.iterdir()) == []


def test_a_web_server_and_a_worker_in_one_folder_need_none(github, repo, tmp_path):
    port, settings = free_port(), github.service_env()
    with Process("web", "--port", port, cwd=tmp_path, **settings) as web, Process("worker", cwd=tmp_path, **settings):
        web.wait_for(lambda: is_healthy(f"http://127.0.0.1:{port}"))
        github.webhooks.url = f"http://127.0.0.1:{port}/webhook"
        issue = repo.open_issue("Crash", CONFIRMED)
        web.wait_for(lambda: replies(issue))
