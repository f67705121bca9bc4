import json

import pytest

from tests.support import crashes, histories
from tests.support.processes import run


def issue(number, day=10, **fields):
    return {
        "number": number,
        "body": crashes.unknown_crash(number),
        "created_at": f"2025-06-{day:02}T12:00:00Z",
        **fields,
    }


def groups(done):
    return [group["issues"] for group in json.loads(done.stdout)["groups"]]


@pytest.fixture
def from_file(tmp_path):
    def from_file(issues, *options):
        (tmp_path / "issues.json").write_text(json.dumps(issues))
        return run("digest", "issues.json", "--until", "2025-06-16", *options, cwd=tmp_path)

    return from_file


@pytest.fixture
def command(github, repo, tmp_path):
    return lambda name, *options: run(name, repo.full_name, *options, cwd=tmp_path, **github.action_env(repo))


def test_json_has_the_groups_and_the_body(from_file):
    issues = [issue(5, 16), issue(4, body=crashes.CONFIRMED), issue(3, 15), issue(2, 9), issue(1, 8)]
    result = json.loads(from_file(issues, "--json").stdout)
    (group,) = result["groups"]
    assert (group["issues"], group["earlier"], group["fingerprint"][:3]) == ([2, 3], [1], "v1:")
    assert group["message"].startswith("adapter table has rank")
    assert result["body"].partition("\n")[2] + "\n" == from_file(issues).stdout
    assert groups(from_file(issues, "--json", "--days", 8)) == [[1, 2, 3]]


def test_an_export_of_gh_gives_answers_and_members_commands(from_file):
    def exported(number, comment, association):
        comments = [{"author": {"login": "someone"}, "authorAssociation": association, "body": comment}]
        return {
            "number": number,
            "body": crashes.unknown_crash(),
            "createdAt": "2025-06-10T12:00:00Z",
            "comments": comments,
        }

    issues = [
        exported(1, "/triage ignore", "MEMBER"),
        exported(2, "/triage ignore", "NONE"),
        exported(3, "Hm.", "OWNER"),
    ]
    (group,) = json.loads(from_file(issues, "--json").stdout)["groups"]
    assert (group["issues"], group["answered"]) == ([2, 3], True)


def test_an_empty_week_has_no_body_and_says_where_the_issues_are(from_file):
    done = from_file([issue(1, 2)], "--json")
    assert (done.returncode, groups(done), json.loads(done.stdout)["body"]) == (0, [], None)
    assert "2025-06-02" in done.stderr


def test_a_source_gives_origins_and_a_bad_one_a_clear_line(from_file):
    history = histories.History()
    history.commit(0, {histories.LOADER: histories.loader()})
    issues = [issue(1, body=histories.traceback())]
    (group,) = json.loads(from_file(issues, "--json", "--source", history.git.on_disk()).stdout)["groups"]
    assert (group["origin"]["path"], group["origin"]["line"]) == (histories.LOADER, 3)
    done = from_file(issues, "--source", "nowhere")
    assert (done.returncode, done.stderr.count("\n"), "nowhere" in done.stderr) == (2, 1, True)


def test_several_repositories_need_a_choice(from_file):
    issues = [issue(1, repo="acme/widget"), issue(2, repo="acme/gadget")]
    assert groups(from_file(issues, "--json", "--repo", "Acme/Gadget")) == [[2]]
    for options in ((), ("--repo", "acme/typo")):
        done = from_file(issues, *options)
        assert (done.returncode, done.stdout) == (2, "")
        assert "acme/widget, acme/gadget" in done.stderr


def test_what_cannot_be_used_is_named(from_file):
    issues = [issue(1), issue(2, created_at=None), {**issue(3), "number": None}]
    done = from_file(issues, "--json")
    assert (done.returncode, groups(done)) == (0, [[1]])
    assert [line.rpartition(": ")[2] for line in done.stderr.splitlines()] == ["#2", "item 3"]
    done = from_file([issue(1), issue(2, created_at="last week")], "--json")
    assert (done.returncode, groups(done)) == (2, [[1]])
    assert "item 2: `created_at` is not a date" in done.stderr


@pytest.mark.parametrize("options", [["--post"], ["--until", "0001-01-01"], ["--until", "16/06/2025"], ["--days", 0]])
def test_bad_usage(from_file, options):
    done = from_file([issue(1)], *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert options[0] in done.stderr


def test_printing_writes_nothing_and_a_second_post_posts_nothing(command, github, repo):
    repo.open_issue("Crash", crashes.unknown_crash())
    assert "**1. One report, new.**" in command("digest").stdout
    assert github.writes == []
    assert "digest posted (" in command("digest", "--post").stderr
    repo.open_issue("Crash", crashes.unknown_crash())
    github.calls.clear()
    done = command("digest", "--post", "--json")
    assert (done.returncode, groups(done), github.writes) == (0, [[1, 3]], [])


def test_a_broken_config_is_named_and_fails_the_post(command, github, repo):
    repo.open_issue("Crash", crashes.unknown_crash())
    repo.push({".github/dejacrash.yml": "mode: dryrun"})
    done = command("digest", "--post")
    assert (done.returncode, github.writes) == (1, [])
    assert ".github/dejacrash.yml" in done.stderr


def test_with_little_quota_a_backfill_stops_and_a_digest_claims_less(command, repo):
    repo.open_issue("Crash", crashes.unknown_crash())
    repo.actions_quota.leave(150)
    done = command("backfill")
    assert (done.returncode, "run this again after" in done.stderr) == (1, True)
    assert "**1. One report.**" in command("digest").stdout
    repo.actions_quota.leave(1000)
    assert "Issues indexed: 1. With a crash: 1." in command("backfill").stdout


@pytest.mark.parametrize("arguments", [["digest", "--post"], ["backfill"]])
def test_an_archived_repository_is_skipped_with_one_line(command, repo, arguments):
    repo.archive()
    done = command(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (0, "", 1)
    assert "archived" in done.stderr
