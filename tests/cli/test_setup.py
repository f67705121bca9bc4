"""The real `dejacrash setup`. The test plays the browser."""

import html
import json
import re
import signal
import socket
import stat
from contextlib import ExitStack

import pytest
import requests

from bot.cli.options import load_settings
from bot.github.auth import App
from tests.support.processes import Process, run


class Session:
    def __init__(self, process):
        self.process = process
        self.url = process.wait_for(lambda: re.search(r"http://127\.0\.0\.1:\d+/", process.log))[0]
        page = requests.get(self.url).text
        self.target = html.unescape(re.search(r'action="([^"]+)"', page)[1])
        self.manifest = json.loads(html.unescape(re.search(r'name="manifest" value="([^"]+)"', page)[1]))

    def confirm(self):
        """Returns the address to which GitHub sends the person back."""
        answer = requests.post(self.target, {"manifest": json.dumps(self.manifest)}, allow_redirects=False)
        return answer.headers["Location"]

    def exit_status(self):
        return self.process.popen.wait(60)


@pytest.fixture
def start(github, tmp_path):
    with ExitStack() as stack:
        yield lambda *options: Session(
            stack.enter_context(Process("setup", "--no-browser", *options, cwd=tmp_path, **github.urls_env()))
        )


def test_it_saves_credentials_that_work_and_prints_none(start, github, tmp_path, monkeypatch):
    session = start("--org", "acme", "--name", 'Our "<b>" bot', "--webhook-url", "https://crashes.example.org")
    assert session.target.startswith(f"{github.url}/organizations/acme/settings/apps/new?state=")
    assert session.manifest["name"] == 'Our "<b>" bot'
    assert session.manifest["hook_attributes"] == {"url": "https://crashes.example.org/webhook", "active": True}
    callback = session.confirm()
    page = requests.get(callback)
    assert (page.status_code, session.exit_status()) == (200, 0)

    assert github.app.permissions == {"metadata": "read"} | dict.fromkeys(
        ["issues", "contents", "pull_requests"], "write"
    )
    assert github.app.events == ["issues", "issue_comment", "push", "repository"]
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {})
    settings = load_settings()
    assert (settings.api_url, settings.webhook_secret) == (github.url, github.webhooks.secret)
    assert App(settings).login == "dejacrash[bot]"
    for secret in (github.webhooks.secret, "PRIVATE KEY", re.search(r"code=(\w+)", callback)[1]):
        assert secret not in session.process.log + page.text


def test_without_a_url_the_webhook_is_off(start):
    session = start()
    assert session.manifest["hook_attributes"]["active"] is False
    requests.get(session.confirm())
    assert session.exit_status() == 0
    assert "Set the webhook's URL" in session.process.log


def test_a_wrong_state_or_host_redeems_nothing_and_the_right_link_still_works(start, github, tmp_path):
    session = start()
    callback = session.confirm()
    without_state = callback.partition("&state=")[0]
    for url in (without_state, f"{without_state}&state=other", f"{without_state}&state=é"):
        assert requests.get(url).status_code == 400
    for url in (session.url, callback):
        answer = requests.get(url, headers={"Host": "example.org"})
        assert answer.status_code == 400
        assert "state=" not in answer.text
    assert github.manifests
    assert not (tmp_path / ".env").exists()
    assert requests.get(callback).status_code == 200


def test_a_failure_of_github_can_be_retried(start, github):
    session = start()
    callback = session.confirm()
    assert "did not accept the code" in requests.get(callback.replace("code=", "code=0")).text
    github.faults.add("POST", "/conversions$", status=502)
    assert "Reload this page" in requests.get(callback).text
    assert requests.get(callback).status_code == 200
    assert session.exit_status() == 0


def test_a_file_that_appears_meanwhile_is_kept_and_so_are_the_credentials(start, github, tmp_path):
    session = start()
    (tmp_path / ".env").write_text("MINE=1\n")
    requests.get(session.confirm())
    assert session.exit_status() == 1
    assert (tmp_path / ".env").read_text() == "MINE=1\n"
    (other,) = tmp_path.glob(".env.*")
    assert github.webhooks.secret in other.read_text()
    assert stat.S_IMODE(other.stat().st_mode) == 0o600
    assert other.name in session.process.log


def test_when_no_file_can_be_written_the_page_shows_the_credentials(github, tmp_path):
    (folder := tmp_path / "gone").mkdir()
    with Process("setup", "--no-browser", cwd=folder, **github.urls_env()) as process:
        session = Session(process)
        process.log_path.unlink()
        folder.rmdir()
        assert github.webhooks.secret in requests.get(session.confirm()).text
        assert session.exit_status() == 1


def test_cut_off_after_github_made_the_app_it_says_that_the_app_exists(start, github):
    session = start("--org", "acme")
    github.faults.add("POST", "/conversions$", status=502)
    assert "The App exists on GitHub" in requests.get(session.confirm()).text
    session.process.signal(signal.SIGTERM)
    assert session.exit_status() == 1
    assert "The App exists on GitHub" in session.process.log
    assert f"{github.url}/organizations/acme/settings/apps" in session.process.log


def test_cancelling_saves_nothing(start, tmp_path):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job's children ignore it
    session = start()
    signal.signal(signal.SIGINT, previous)
    session.process.signal(signal.SIGINT)
    assert session.exit_status() == 1
    assert "If you confirmed the App on GitHub, it exists there" in session.process.log
    assert not (tmp_path / ".env").exists()


def test_it_refuses_to_start_beside_an_existing_file(tmp_path):
    (tmp_path / ".env").write_text("MINE=1\n")
    result = run("setup", "--no-browser", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "never overwrites" in result.stderr
    assert (tmp_path / ".env").read_text() == "MINE=1\n"


@pytest.mark.parametrize("option", [("--webhook-url", "example.org"), ("--org", "a/b"), ("--name", "x" * 35)])
def test_a_bad_option_is_named(tmp_path, option):
    result = run("setup", "--no-browser", *option, cwd=tmp_path)
    assert result.returncode == 2
    assert option[0] in result.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("setup", "--no-browser", "--port", taken.getsockname()[1], cwd=tmp_path)
    assert result.returncode == 1
    assert "choose another --port" in result.stderr
