import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import crashes
from tests.support.processes import environment, run
from tests.support.rules import rule_file

LOG = crashes.alignment_crash()


@pytest.fixture
def analyze(tmp_path):
    def analyze(content, *options, name="input.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("analyze", name, *options, cwd=tmp_path)

    return analyze


def test_the_json_has_the_documented_keys(analyze):
    result = json.loads(analyze(LOG, "--json").stdout)
    assert result.keys() >= {"number", "crashes", "matches", "versions", "seen_before", "labels", "comment"}
    (crash,), (match,) = result["crashes"], result["matches"]
    assert crash.pop("fingerprint").startswith("v1:")
    assert crash.pop("frames")[0] == {"function": "__memset_aarch64", "module": "libc.so", "file": None, "line": None}
    assert crash == {
        "format": "android",
        "type": "SIGSEGV",
        "message": "code 2 (SEGV_ACCERR)",
        "culprit": "create_fully_connected_nc",
        "location": None,
        "by_reporter": True,
    }
    assert match.pop("evidence")
    assert match == {"id": crashes.ALIGNMENT_RULE, "crash": 0, "certainty": "confirmed", "verdict": "upgrade"}
    assert result["versions"] == {"executorch": "1.0.0rc2"}
    assert result["labels"][:2] == ["crash", "crash: known"]


def test_it_says_why_advice_is_held_back(analyze):
    report = f"## Root cause\n\nMy cache.\n\n## Log\n\n{crashes.SYMPTOM}"
    result = json.loads(analyze(report, "--json").stdout)
    assert result["held_back"] == [{"crash": 0, "reason": "the reporter has analysed the cause or has a fix"}]
    assert result["comment"] is None
    assert "held back   the reporter has analysed the cause" in analyze(report).stdout


@pytest.mark.parametrize(
    "content",
    [
        LOG.replace("\n", "\r\n").encode("utf-8-sig"),
        LOG.encode("utf-16"),
        LOG.encode("utf-16-le"),
        b"\xff\xc3 stray bytes\n" + LOG.encode(),
        gzip.compress(LOG.encode()),
        json.dumps({"body": "\ud800\n" + LOG, "user": None}),
        json.dumps({"body": None, "author": {"login": "a"}, "comments": [{"author": None, "body": LOG}]}, indent=2),
    ],
    ids=["bom-crlf", "utf-16", "utf-16-le", "invalid-bytes", "gzip", "rest", "gh"],
)
def test_every_form_of_a_file_gives_the_same_reply(analyze, content):
    assert f"rule `{crashes.ALIGNMENT_RULE}`" in analyze(content).stdout


def test_standard_input_and_no_crash(tmp_path):
    done = run("analyze", "-", cwd=tmp_path, stdin=crashes.QUESTION)
    assert (done.returncode, done.stdout.partition(".")[0]) == (0, "No crash found")


@pytest.mark.parametrize(
    ("content", "name", "fault"),
    [
        (bytes(range(256)) * 4, "core", "binary"),
        (gzip.compress(LOG.encode())[:-20], "log.gz", "cannot read"),
        ('{"body": 5}', "issue.json", "`body` must be text"),
        ('{"body": "cut', "issue.json", "not valid JSON"),
    ],
    ids=["binary", "cut-gzip", "wrong-type", "cut-json"],
)
def test_bad_input_is_one_line_and_status_2(analyze, content, name, fault):
    done = analyze(content, name=name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert fault in done.stderr


@pytest.mark.parametrize("source", ["missing.log", ".", "http://127.0.0.1:9/not/an/issue"])
def test_a_bad_source_is_one_line_and_status_2(tmp_path, source):
    done = run("analyze", source, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert source in done.stderr


def test_knowledge_adds_rules_and_names_broken_ones(analyze, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/good.yml").write_text(rule_file())
    (tmp_path / "rules/bad.yml").write_text("id: [")
    done = analyze(crashes.unknown_crash(), "--knowledge", "rules")
    assert "widget-frozen" in done.stdout
    assert "bad.yml" in done.stderr


def test_an_issues_url_is_read_with_its_repositorys_rules_and_nothing_is_written(github, repo, tmp_path):
    repo.push({".github/dejacrash/ours.yml": rule_file()})
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    settings = {**github.urls_env(), "GITHUB_TOKEN": github.personal_token("maintainer")}
    result = json.loads(run("analyze", issue.html_url, "--json", cwd=tmp_path, **settings).stdout)
    assert (result["number"], result["matches"][0]["id"], github.writes) == (1, "widget-frozen", [])
    missing = run("analyze", issue.html_url + "0", cwd=tmp_path, **settings)
    assert (missing.returncode, missing.stderr.count("\n")) == (1, 1)


def test_it_imports_none_of_the_servers_stack(tmp_path):
    script = (
        "import sys; from bot.cli.main import dejacrash; dejacrash(['analyze', '-'], standalone_mode=False); "
        "print({'flask', 'dbos', 'sqlalchemy', 'github', 'aiohttp', 'requests'} & sys.modules.keys())"
    )
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=LOG, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert done.stdout.endswith("set()\n")


def test_the_readme_shows_the_real_reply(tmp_path):
    root = Path(__file__).parents[2]
    comment = json.loads(run("analyze", root / "examples/android-crash.md", "--json", cwd=tmp_path).stdout)["comment"]
    from_a_rule = (root / "README.md").read_text().partition("From the git history")[0]
    quoted = [line[2:] for line in from_a_rule.splitlines() if line.startswith("> ")]
    assert "\n\n".join(quoted) == comment.partition("-->\n")[2].partition("\n\n<details>")[0]
