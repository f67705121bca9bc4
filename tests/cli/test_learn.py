import json

import pytest
import yaml

from tests.support import crashes
from tests.support.histories import History
from tests.support.processes import run
from tests.support.threads import ADVICE, URL, answered, issue

CRASH = crashes.unknown_crash()
OTHER = crashes.python_crash("RuntimeError: the flange cache was closed twice by its owner", "close")
RECURRING = [answered(1, CRASH), issue(2, CRASH), issue(5, crashes.unknown_crash(8))]


@pytest.fixture
def learn(tmp_path):
    def learn(issues, *options, tail=""):
        (tmp_path / "issues.jsonl").write_text("".join(json.dumps(each) + "\n" for each in issues) + tail)
        return run("learn", "issues.jsonl", *options, cwd=tmp_path)

    return learn


def drafts(done):
    return [each | {"rule": yaml.safe_load(each["rule"])} for each in map(json.loads, done.stdout.splitlines())]


def test_saved_drafts_pass_the_check_and_answer_the_next_report(learn, tmp_path):
    chatty = answered(10, OTHER, f"{ADVICE} Does that help you?")
    done = learn([*RECURRING, chatty, issue(15, OTHER), issue(16, OTHER)], "--out", "new/rules")
    linked, quoted, totals = done.stdout.split("\n\n")
    assert "acme/widget/issues/10#issuecomment-1000)" in linked and "WIDGET_LAZY" not in linked
    assert "would have answered 1 later report #5" in quoted
    assert totals.startswith("6 issues read, 2 rules drafted, for 3 later reports.")
    assert run("rules", "check", "new/rules", cwd=tmp_path).stdout.startswith("Passed. Rules: 2,")
    reply = run("analyze", "-", "--knowledge", "new/rules", cwd=tmp_path, stdin=crashes.unknown_crash(4)).stdout
    assert "The suspected cause: the same problem as in [#1](" in reply
    assert ADVICE in reply


def test_a_fix_is_its_release_or_else_its_pull_request(learn):
    history = History()
    history.commit(2, {"a.py": "1"}, "Thaw the registry (#30)\n\nFixes #1", tag="v1.2.0")
    history.commit(11, {"a.py": "2"}, "Close once (#31)\n\nFixes #10")
    versions = [issue(5, f"widget==1.1.0\n\n{CRASH}"), issue(6, f"widget==1.2.0\n\n{CRASH}")]
    issues = [issue(1, CRASH), *versions, issue(10, OTHER), issue(15, OTHER)]
    released, merged = drafts(learn(issues, "--json", "--source", history.git.on_disk()))
    assert released["rule"]["fixed_in"] == {"widget": "1.2.0"}
    assert released["rule"]["sources"] == [f"{URL}/issues/1", f"{URL}/pull/30"]
    assert (released["later"], released["despite_fix"]) == ([5], [6])
    assert merged["rule"]["fixed_in"] == {"widget": f"{URL}/pull/31"}


@pytest.mark.parametrize(
    "revert", ["Undo\n\nThis reverts commit {}.", "Reverts {}", 'Back out "Thaw the registry (#30)" (#31)']
)
def test_a_fix_that_was_reverted_gives_no_draft(learn, revert):
    history = History()
    fix = history.commit(2, {"a.py": "1"}, "Thaw the registry (#30)\n\nFixes #1")
    history.commit(3, {"a.py": "0"}, revert.format(fix), tag="v1.2.0")
    done = learn([issue(1, CRASH), issue(5, CRASH)], "--source", history.git.on_disk())
    assert "its fix was reverted" in done.stdout
    assert "fixed_in" not in done.stdout


def test_a_merged_draft_gets_the_release_of_its_fix(learn):
    history, issues = History(), [issue(1, CRASH, pull=30), issue(5, CRASH)]
    history.commit(2, {"a.py": "1"}, "Thaw the registry (#30)", tag="v1.2.0")
    learn(issues, "--out", "rules")
    done = learn(issues, "--json", "--out", "rules", "--knowledge", "rules", "--source", history.git.on_disk())
    assert [each["rule"]["fixed_in"] for each in drafts(done)] == [{"widget": "1.2.0"}]


def test_an_earlier_draft_is_updated_until_a_person_edits_it(learn, tmp_path):
    learn(RECURRING, "--out", "rules")
    [file] = (tmp_path / "rules").iterdir()
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))  # as a checkout may
    fixed = [*RECURRING, issue(7, CRASH, pull=30)]
    learn(fixed, "--out", "rules")
    assert "fixed_in" in file.read_text()
    for edited in (file.read_text().replace("fixed_in", "cause: It froze.\n#").replace("  widget:", "#"), "id: [oops"):
        file.write_text(edited)
        assert "a person has changed" in learn(fixed, "--out", "rules").stdout
        assert [each.read_text() for each in file.parent.iterdir()] == [edited]


def test_other_fingerprints_are_listed_and_many_drop_the_draft(learn):
    error = "RuntimeError: the flange cache was closed twice by its owner"
    longer = [issue(n, crashes.python_crash(f"{error} and {what}")) for n, what in enumerate(["lost", "hot", "wet"], 7)]
    recurring = [answered(1, OTHER), issue(5, OTHER)]
    assert [each["other_fingerprints"] for each in drafts(learn([*recurring, longer[0]], "--json"))] == [[7]]
    done = learn([*recurring, *longer], "--json")
    assert (done.stdout, "would also match 3 reports of other crashes" in done.stderr) == ("", True)


def test_of_two_drafts_that_would_clash_the_better_stays(learn):
    longer = OTHER.replace("owner", "owner and lost")
    done = learn([answered(1, OTHER), issue(5, OTHER), answered(6, longer), issue(7, longer)], "--json")
    assert [each["issue"] for each in drafts(done)] == [1]
    assert "matches the same crashes" in done.stderr


def test_a_fix_outranks_the_built_in_rule(learn, tmp_path):
    issues = [issue(1, crashes.CONFIRMED, pull=30), issue(5, crashes.CONFIRMED)]
    [draft] = drafts(learn(issues, "--json", "--out", "rules"))
    assert draft["rule"]["outranks"] == [crashes.FP16_RULE]
    assert run("rules", "check", "rules", cwd=tmp_path).returncode == 0


def test_a_bad_line_is_named_and_the_rest_is_learned_from(learn):
    done = learn(RECURRING, "--json", tail="{oops\n")
    assert (done.returncode, len(drafts(done)), "line 4" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("arguments", [["missing.jsonl"], ["-", "--out", "file/rules"]])
def test_bad_input_is_one_line(tmp_path, arguments):
    (tmp_path / "file").touch()
    done = run("learn", *arguments, cwd=tmp_path, stdin="")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_a_repository_gives_its_closers_and_is_not_written_to(github, repo, tmp_path):
    repo.open_issue("It fails", CRASH)
    repo.open_pull("Thaw the registry", "Fixes #1").merge()
    repo.open_issue("It fails", CRASH)
    settings = {**github.urls_env(), "GITHUB_TOKEN": github.personal_token()}
    [draft] = drafts(run("learn", repo.full_name, "--json", cwd=tmp_path, **settings))
    assert list(draft["rule"]["fixed_in"].values()) == [f"{repo.html_url}/pull/2"]
    assert [call.path for call in github.writes if call.path != "/graphql"] == []

    github.faults.add("POST", "/graphql", status=404, times=None)
    done = run("learn", repo.full_name, cwd=tmp_path, **settings)
    assert (done.returncode, "going on without" in done.stderr) == (0, True)
