"""The real `dejacrash action`, against the stand-in."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
import yaml

from bot.cli.action import annotation
from tests.support import crashes
from tests.support.bot import answers, replies, reply
from tests.support.runner import ARTIFACT, EXAMPLE, ROOT, STEPS, Runner, days_ago, linked, the_error


@pytest.fixture
def runner(github, repo, tmp_path):
    return Runner(github, repo, tmp_path)


@pytest.fixture(params=["warm cache", "no cache"])
def any_runner(request, runner, repo):
    repo.open_issue("Old", crashes.unknown_crash(2), created_at=days_ago(60))
    runner.saves = request.param == "warm cache"
    return runner


def warm_up(runner):
    if runner.saves:
        runner.ok()
        assert runner.cache.exists()


def test_a_new_issue_is_answered_once_with_its_history(any_runner, github, repo):
    warm_up(any_runner)
    repo.open_issue("Since the cache was saved", crashes.unknown_crash(4))
    issue = repo.open_issue("Crash", crashes.unknown_crash(8))
    result = any_runner.twice(github.webhooks.last("issues.opened"))
    assert linked(issue) == [1, 2]
    assert issue.labels == ["crash", "crash: unmatched"]
    assert reply(issue).partition("\n")[2].strip() in result.summary


def test_a_command_is_answered_once(any_runner, github, repo):
    warm_up(any_runner)
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    issue.comment("/triage explain", by="maintainer")
    any_runner.twice(github.webhooks.last("issue_comment.created"))
    assert len(answers(issue)) == len(replies(issue)) == 1


def test_the_digest_is_posted_once(any_runner, repo):
    repo.push({".github/dejacrash.yml": "digest: {enabled: false}"})
    warm_up(any_runner)
    repo.push({".github/dejacrash.yml": f"digest: {{day: {days_ago(1):%A}}}"})
    repo.open_issue("Crash", crashes.unknown_crash(), created_at=days_ago(3)).add_label("bug")
    result = any_runner.twice()
    (digest,) = [issue for issue in repo.issues.values() if "crash: digest" in issue.labels]
    assert "sprocket registry" in digest.body
    assert f"Digest posted (#{digest.number})" in result.summary


def test_a_merged_rule_answers_its_issue_on_the_schedule(any_runner, github, repo):
    warm_up(any_runner)
    issue = repo.open_issue("Crash", crashes.python_crash("RuntimeError: the gimbal table is not a multiple of warps"))
    issue.comment("/triage learn Pad the table.", by="maintainer")
    any_runner.ok(github.webhooks.last("issue_comment"), {**EXAMPLE, "contents": "write", "pull_requests": "write"})
    repo.pulls[0].merge()
    any_runner.twice()
    assert "Pad the table." in reply(issue)


def test_with_the_least_permissions_a_learned_rule_is_posted_to_paste(runner, github, repo):
    repo.open_issue("Twin", crashes.unknown_crash(4))
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    issue.comment("/triage learn Thaw it.", by="maintainer")
    runner.ok(github.webhooks.last("issue_comment"))
    assert "workaround: Thaw it." in answers(issue)[0]
    assert repo.pulls == []


def test_an_issue_without_a_crash_costs_at_most_five_reads(runner, github, repo):
    repo.open_issue("Crash", crashes.CONFIRMED)
    repo.open_issue("Question", crashes.QUESTION, labels=["question"])
    runner.ok(github.webhooks.last("issues.opened"))
    assert len(github.reads) <= 5
    assert github.writes == []


@pytest.mark.parametrize("status", [502, 403])
def test_a_failure_to_list_the_newest_issues_costs_neither_the_answer_nor_a_link(runner, github, repo, status):
    runner.ok()
    repo.open_issue("Not in the cache", crashes.CONFIRMED)
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    event = github.webhooks.last("issues.opened")
    fault = github.faults.add("GET", "/issues$", status=status, times=None)
    assert "::warning" in runner.ok(event).stdout
    assert crashes.FP16_RULE in reply(issue)
    fault.clear()
    runner.ok(event)
    github.faults.add("GET", "/issues$", status=status, times=None)
    runner.ok(event)
    assert linked(issue) == [1]


def test_a_write_that_only_seemed_to_fail_is_not_repeated(runner, github, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    github.faults.add("POST", "/comments$", status=502, after=True)
    github.faults.add("GET", "/widget$", status=429, headers={"Retry-After": "1"})
    runner.ok(github.webhooks.last("issues.opened"))
    assert len(issue.bot_comments) == 1
    assert len([call for call in github.writes if call.path.endswith("/comments")]) == 1


def cut_short(file):
    file.write_bytes(file.read_bytes()[:10_000])


def from_a_newer_release(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE dejacrash_version SET version_num = '9999'")


@pytest.mark.parametrize("spoil", [lambda file: file.write_text("not a database"), cut_short, from_a_newer_release])
def test_an_unusable_cache_is_rebuilt(runner, github, repo, spoil):
    repo.open_issue("Old", crashes.unknown_crash(2), created_at=days_ago(60))
    runner.ok()
    spoil(runner.cache)
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    assert "being rebuilt" in runner.ok(github.webhooks.last("issues.opened")).stdout
    assert linked(issue) == [1]


def test_a_dry_run_shows_its_writes_in_the_summary_and_no_issue_text_in_the_log(runner, github, repo):
    repo.push({".github/dejacrash.yml": "mode: dry-run"})
    repo.open_issue("::error::title", f"::error::body\n{crashes.alignment_crash()}")
    result = runner.ok(github.webhooks.last("issues.opened"))
    assert github.writes == []
    assert "add the labels crash, crash: known" in result.summary
    assert "1.0.0rc3" in result.summary
    assert "::" not in result.stdout


@pytest.mark.parametrize("overrides", [{"GITHUB_STEP_SUMMARY": None}, {"GITHUB_STEP_SUMMARY": "no/such/folder"}])
def test_it_needs_no_summary_and_no_repository_variable(runner, github, repo, overrides):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    runner.ok(github.webhooks.last("issues.opened"), GITHUB_REPOSITORY=None, **overrides)
    assert len(replies(issue)) == 1


def test_an_apps_token_needs_its_login(runner, github, repo, bot):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    event, path = github.webhooks.last("issues.opened"), f"/app/installations/{repo.installation.id}/access_tokens"
    token = bot.app.transport().send("POST", path)["token"]
    assert "`login: dejacrash[bot]`" in the_error(runner.run(event, GITHUB_TOKEN=token, DEJACRASH_LOGIN=None), 2)
    runner.ok(event, GITHUB_TOKEN=token, DEJACRASH_LOGIN="dejacrash[bot]")
    assert [comment.author for comment in issue.bot_comments] == ["dejacrash[bot]"]


@pytest.mark.parametrize(
    ("options", "status", "remedy"),
    [
        ({"GITHUB_TOKEN": ""}, 2, "token: ${{ github.token }}"),
        ({"GITHUB_TOKEN": "ghs_expired"}, 1, "GITHUB_TOKEN is wrong or has expired"),
        ({"GITHUB_EVENT_NAME": None}, 2, "GITHUB_EVENT_NAME is not set"),
        ({"GITHUB_EVENT_PATH": None}, 2, "GITHUB_EVENT_PATH is not set"),
        ({"GITHUB_EVENT_PATH": "gone\n::warning::.json"}, 2, "GITHUB_EVENT_PATH must hold"),
        ({"GITHUB_EVENT_PATH": __file__}, 2, "is not a JSON object"),
        ({"permissions": {"contents": "read", "issues": "read"}}, 1, "Add `issues: write`"),
        ({"permissions": {"issues": "write"}}, 1, "Add `contents: read`"),
    ],
)
def test_what_is_missing_is_named_in_one_annotation(runner, github, repo, options, status, remedy):
    repo.open_issue("Crash", crashes.CONFIRMED)
    result = runner.run(github.webhooks.last("issues.opened"), **options)
    assert remedy in the_error(result, status)
    assert "**Failed:**" in result.summary


def test_a_scheduled_run_tries_a_failed_list_again(runner, github, repo):
    repo.push({".github/dejacrash.yml": "digest: {enabled: false}"})
    repo.open_issue("Crash", crashes.CONFIRMED)
    github.faults.add("GET", "/issues$", status=502)
    assert "Issues in the index: 1, with a crash: 1." in runner.ok().summary


def test_an_attachment_is_tried_again(runner, github, repo):
    issue = repo.open_issue("Crash", f"[crash.log]({repo.attach('crash.log', crashes.CONFIRMED)})")
    github.faults.add("GET", "/user-attachments/files", status=503)
    runner.ok(github.webhooks.last("issues.opened"))
    assert crashes.FP16_RULE in reply(issue)


def test_events_that_need_no_work_make_no_request(runner, github, repo):
    repo.open_pull("Change").comment("/triage", by="maintainer")
    on_a_pull = github.webhooks.last("issue_comment")
    for overrides in ({}, {"GITHUB_EVENT_NAME": "release", "GITHUB_EVENT_PATH": None, "GITHUB_TOKEN": None}):
        assert "::" not in runner.ok(on_a_pull, **overrides).stdout
        assert github.calls == []


def test_a_manual_run_finds_its_repository_in_the_payload(runner, repo, tmp_path):
    (event := tmp_path / "dispatch.json").write_text(json.dumps({"repository": repo.json()}), encoding="utf-8-sig")
    result = runner.ok(GITHUB_EVENT_NAME="workflow_dispatch", GITHUB_EVENT_PATH=str(event), GITHUB_REPOSITORY=None)
    assert "Issues in the index: 0" in result.summary


def test_an_annotation_is_one_line():
    assert annotation("error", "5%\r\n::x") == "::error title=dejacrash::5%25%0D%0A::x"


def test_no_script_holds_an_expression_and_no_step_is_given_issue_text():
    scripts = [step["run"] for step in STEPS if "run" in step]
    assert scripts
    assert not any("${{" in script for script in scripts)
    assert "github.event." not in json.dumps(STEPS)


def test_the_example_grants_the_permissions_that_these_tests_run_with():
    assert yaml.safe_load((ROOT / "examples" / "workflow.yml").read_text())["permissions"] == EXAMPLE


def test_every_nested_action_is_pinned_to_a_commit():
    ci = yaml.safe_load((ROOT / ".github" / "workflows" / "ci.yml").read_text())["jobs"]["ci"]["steps"]
    used = [step["uses"] for step in (*STEPS, *ci) if "uses" in step]
    assert used
    assert [each for each in used if not re.search("@[0-9a-f]{40}$", each)] == []


def test_the_command_is_told_the_artifact_that_is_uploaded():
    assert [name for step in STEPS if (name := step.get("env", {}).get("DEJACRASH_ARTIFACT"))] == [ARTIFACT]


def test_a_command_on_the_digest_is_answered(runner, github, repo):
    digest = repo.open_issue("Digest", "<!-- dejacrash:v1 digest week=2026-01-05 -->\nText", by="github-actions[bot]")
    digest.comment("/triage help", by="maintainer")
    runner.twice(github.webhooks.last("issue_comment.created"))
    assert len(answers(digest)) == 1
