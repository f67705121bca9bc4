"""`dejacrash doctor`: the real command for its output, and the checks called directly for each fault."""

import pytest
import responses

from bot.github.manifest import PLACEHOLDER_WEBHOOK_URL, is_out_of_reach
from bot.service.install.checks import Grade
from bot.service.install.doctor import examine
from bot.settings import Settings
from tests.support.processes import NOWHERE, run
from tests.support.rules import rule_file

BROKEN_RULE = {".github/dejacrash/mine.yml": "id: mine\ncertainty: confirmed\nmach: []\n"}


@pytest.fixture
def check(github, repo, tmp_path):
    """Returns the findings of one status, each as a line with its fix."""
    github.webhooks.url = f"{NOWHERE}/webhook"

    def check(name=None, status=Grade.FAILURE, **overrides):
        settings = Settings({**github.service_env(), "DATABASE_URL": f"sqlite:///{tmp_path}/db.sqlite", **overrides})
        findings = [each for each in examine(settings, name, tmp_path) if each.status is status]
        assert status not in (Grade.FAILURE, Grade.WARNING) or all(each.fix for each in findings)
        return [f"{each.subject}: {each.text} | {each.fix}" for each in findings]

    return check


def test_a_healthy_app_passes_and_nothing_is_changed_or_contacted(github, repo, tmp_path):
    repo.push({".github/dejacrash.yml": "mode: labels", ".github/dejacrash/mine.yml": rule_file()})
    github.webhooks.url = f"{github.url}/ours/webhook"
    result = run("doctor", cwd=tmp_path, **github.service_env())
    assert result.returncode == 0
    assert all(line.startswith("ok") for line in result.stdout.splitlines()[:-1]), result.stdout
    assert "acme/widget: config and rules are valid (mode: labels, own rules: 1)" in result.stdout
    assert github.writes == list(tmp_path.iterdir()) == []
    assert not any(call.path.endswith("/webhook") for call in github.calls)


def test_every_failure_is_printed_with_its_fix(github, repo, tmp_path):
    repo.push({".github/dejacrash.yml": "ask: true\nmode: loud\n", **BROKEN_RULE})
    github.app.events.remove("issue_comment")
    result = run("doctor", "acme/widget", cwd=tmp_path, **github.service_env())
    assert result.returncode == 1
    assert result.stdout.count("FAIL") == result.stdout.count("Fix: ") == 4
    for text in (".github/dejacrash.yml:2: `mode`", "mine.yml:3: `mach`: unknown key", "issue_comment", "no URL"):
        assert text in result.stdout


@pytest.mark.parametrize(
    ("overrides", "text"),
    [
        ({"GITHUB_APP_ID": "1"}, "Set GITHUB_APP_ID"),
        ({"GITHUB_APP_ID": ""}, "GITHUB_APP_ID is not set"),
        ({"GITHUB_APP_ID": "", "GITHUB_PRIVATE_KEY": ""}, "Run `dejacrash setup`"),
        ({"GITHUB_PRIVATE_KEY": "not a key"}, "does not hold an RSA private key"),
        ({"GITHUB_WEBHOOK_SECRET": ""}, "GITHUB_WEBHOOK_SECRET is not set"),
        ({"GITHUB_TOKEN": "ghp_expired"}, "Bad credentials"),
        ({"GITHUB_API_URL": NOWHERE}, "Check GITHUB_API_URL"),
        ({"GITHUB_API_URL": "nowhere"}, "GITHUB_API_URL must be"),
        ({"DEJACRASH_PAGES": "maybe"}, "must be on or off"),
        ({"DATABASE_URL": "mysql://db"}, "DATABASE_URL must be"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/db.sqlite"}, "folder is missing"),
        ({"DATABASE_URL": "postgres://bot:hunter2@127.0.0.1:9/db"}, "DATABASE_URL"),
    ],
)
def test_a_wrong_setting_is_one_failure(check, overrides, text):
    (failure,) = check(**overrides)
    assert text in failure
    assert "hunter2" not in failure


def test_a_damaged_database_is_reported_and_left_alone(check, tmp_path):
    (tmp_path / "db.sqlite").write_text("notes")
    assert "is damaged" in check()[0]
    assert (tmp_path / "db.sqlite").read_text() == "notes"


def test_permissions_of_the_app_and_of_each_installation(check, github, repo):
    github.app.permissions["contents"] = "read"
    repo.installation.permissions["issues"] = "read"
    (failure,), (warning,) = check(), check(status=Grade.WARNING)
    assert failure.startswith("installation on acme: lacks `issues: write`")
    assert warning.startswith("permissions: lacks `contents: write`")


def test_suspended_missing_and_no_installations(check, github, repo):
    github.webhooks.url = None
    github.create_repo("acme/other", installed=False)
    assert "not installed on it" in check("acme/other")[-1]
    repo.installation.suspend()
    assert "suspended" in check()[-1]
    repo.installation.uninstall()
    assert "not installed anywhere" in check()[-1]


def test_the_webhooks_url(check, github):
    github.webhooks.url = PLACEHOLDER_WEBHOOK_URL
    assert "no URL is registered" in check()[0]
    github.webhooks.url = f"{NOWHERE}/hook?key=hunter2"
    (warning,) = check(status=Grade.WARNING)
    assert "/hook does not end in /webhook" in warning
    assert is_out_of_reach("http://localhost:8000/webhook", "https://github.example.org")
    assert not is_out_of_reach("https://bot.example.org/webhook", "https://github.example.org")


@pytest.mark.parametrize(
    ("registered", "status", "text"),
    [
        ({"secret": None}, Grade.FAILURE, "no secret is registered"),
        ({"content_type": "form"}, Grade.WARNING, "sent as form"),
        ({"insecure_ssl": "1"}, Grade.WARNING, "SSL verification"),
    ],
)
def test_the_webhooks_other_settings(check, github, registered, status, text):
    sound = {"url": github.webhooks.url, "content_type": "json", "secret": "********", "insecure_ssl": "0"}
    with responses.RequestsMock(passthru_prefixes=(github.url,)) as mock:
        mock.get(f"{github.url}/app/hook/config", json=sound | registered)
        (finding,) = check(status=status)
    assert text in finding


@pytest.mark.parametrize("path", ["/app/hook/config", "/app/installations$", "/installation/repositories"])
def test_an_endpoint_that_is_missing_is_not_a_failure(check, github, path):
    github.faults.add("GET", path, status=404, times=None)
    assert check() == []
    assert "could not check" in check(status=Grade.NOT_CHECKED)[0]


def test_a_token_alone_checks_a_repository(check, github, repo):
    only_token = {"GITHUB_APP_ID": "", "GITHUB_PRIVATE_KEY": "", "GITHUB_WEBHOOK_SECRET": ""}
    for token in (github.personal_token(), github.actions_token(repo)):
        assert check("acme/widget", GITHUB_TOKEN=token, **only_token) == []
    assert "no such repository" in check("acme/nothing", GITHUB_TOKEN=token, **only_token)[0]
    stranger = github.personal_token("reporter")
    assert "role" in check("acme/widget", Grade.WARNING, GITHUB_TOKEN=stranger, **only_token)[0]
    github.webhooks.url = None
    repo.push(BROKEN_RULE)
    assert "mine.yml:3" in check("acme/widget", GITHUB_TOKEN=token, **only_token)[0]


def test_the_working_directorys_files_are_checked_as_they_are_saved(check, tmp_path):
    (tmp_path / ".github" / "dejacrash").mkdir(parents=True)
    (tmp_path / ".github" / "dejacrash.yml").write_text("ask: true\r\ndisabled_rules: [nothing]\r\n", "utf-16")
    (tmp_path / ".github" / "dejacrash" / "mine.yml").write_text(rule_file(examples=["KeyError: 'other'"]))
    (failure,), (warning,) = check(), check(status=Grade.WARNING)
    assert failure.startswith("this folder: .github/dejacrash.yml:2: `disabled_rules`")
    assert "example 1 does not match" in warning


def test_git_and_whether_it_can_fetch(check, github, repo, monkeypatch):
    repo.private = True
    assert "acme/widget: git can fetch it | " in check(status=Grade.OK)
    github.faults.add("GET", r"\.git/", status=403, times=None)
    (warning,) = check(status=Grade.WARNING)
    assert "git cannot fetch it" in warning
    repo.push({".github/dejacrash.yml": "source: false"})
    assert check(status=Grade.WARNING) == []
    monkeypatch.setenv("PATH", "")
    (warning,) = check(status=Grade.WARNING)
    assert warning.startswith("git: it cannot be run")
