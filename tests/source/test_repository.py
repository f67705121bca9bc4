"""Commits, pull requests and releases, and repositories that cannot answer."""

import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.errors import InputError
from bot.source.git import Git, git_version, time_limit
from bot.source.model import NO_PROVENANCE
from bot.source.repository import Source
from tests.support.histories import LOADER, day, loader, report, traceback


def git(folder, *arguments):
    command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-C", folder, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ("Mend the cache (#12)", "Mend the cache"),
        ("Merge pull request #12 from acme/cache\n\nMend the cache", "Mend the cache"),
        ("Mend the cache\n\nPull Request resolved: https://example.com/acme/widget/pull/12", "Mend the cache"),
    ],
)
def test_a_pull_request_is_found_however_it_was_merged(history, message, subject):
    sha = history.commit(0, {"a": "1"}, message)
    history.commit(1, {"a": "2"}, "Follow up on #12 (#120)")
    commit = history.source.commit_of_pull(12)
    assert (commit.sha, commit.subject, commit.time) == (sha, subject, day(0))
    assert history.source.commit_of_pull(1) is None


def test_closing_commits(history):
    first = history.commit(0, {"a": "1"}, "Mend (#9)\n\nFixes #3, closes #4. See #5.\n<!-- Fixes #6 -->")
    history.commit(1, {"a": "2"}, "Again\n\nfix #3")
    assert {number: each.sha for number, each in history.source.closing_commits().items()} == {3: first, 4: first}


@pytest.mark.parametrize("name", ["HEAD", "main", "v1.0.0", "--all", "abc", ":/Edit", "0" * 40, "", "\ud800"])
def test_only_a_hash_resolves(history, name):
    sha = history.commit(0, {"a": "1"}, tag="v1.0.0")
    assert history.source.resolve(sha[:8].upper()).sha == sha
    assert history.source.resolve(name) is None
    assert history.source.resolve(sha + "^") is None


@pytest.mark.parametrize(
    ("tags", "release"),
    [
        (["v1.1.0rc1", "nightly-20250102", "candidate-1.1.0.dev3", "helper-v0.9.0", "v1.1.0", "v1.2.0"], "v1.1.0"),
        (["b101", "b102"], "b101"),
        (["v1.1.0-rc2"], None),
        (["v1.1.0-20250103", "v1.1.0+nightly", "v1.1.0.20250105", "v1.1.0"], "v1.1.0"),
    ],
)
def test_the_first_real_release(history, tags, release):
    history.commit(0, {"a": "0"}, tag="v1.0.0")
    sha = history.commit(1, {"a": "1"})
    for number, tag in enumerate(tags, 2):
        history.commit(number, {"a": tag}, tag=tag)
    found = history.source.release_of(sha)
    assert (found and found.tag) == release
    assert history.source.release_of(sha, before=day(1.5)) is None


def test_a_tag_that_was_made_late_keeps_its_commits_place(history, tmp_path):
    sha = history.commit(0, {"a": "1"})
    history.commit(1, {"a": "2"}, tag="v1.1.0")
    git(tmp_path, "clone", history.git.on_disk(), ".")
    git(tmp_path, "tag", "-m", "Late", "v1.0.0", sha)
    assert Source.open(tmp_path).release_of(sha).tag == "v1.0.0"


def test_a_cherry_pick_is_released_with_its_branch(history):
    history.commit(0, {"a": "0"}, branch="stable")
    other = history.commit(1, {"b": "1"}, "Something else")
    sha = history.commit(2, {"a": "1"}, "Mend")
    history.commit(3, {"a": "1"}, f"Mend\n\n(cherry picked from commit {sha})", branch="stable", tag="v1.0.1")
    history.commit(4, {"c": "1"}, tag="v1.1.0")
    assert [history.source.release_of(each).tag for each in (sha, other)] == ["v1.0.1", "v1.1.0"]


def test_a_commit_inside_a_merged_branch_is_released_with_the_merge(tmp_path):
    git(tmp_path, "init", "-b", "main")
    git(tmp_path, "commit", "--allow-empty", "-m", "Start")
    git(tmp_path, "switch", "-c", "topic")
    git(tmp_path, "commit", "--allow-empty", "-m", "Mend")
    sha = git(tmp_path, "rev-parse", "HEAD")
    git(tmp_path, "switch", "main")
    git(tmp_path, "tag", "-m", "Old", "v1.0.0")
    git(tmp_path, "merge", "--no-ff", "topic", "-m", "Merge pull request #2 from acme/topic")
    git(tmp_path, "tag", "-m", "New", "v1.1.0")
    assert Source.open(tmp_path).release_of(sha).tag == "v1.1.0"


def commit_loader(folder, text, message):
    (folder / "widget").mkdir(exist_ok=True)
    (folder / LOADER).write_text(text)
    git(folder, "add", ".")
    git(folder, "commit", "-m", message)
    return git(folder, "rev-parse", "HEAD")


def test_a_fix_on_a_merged_branch_has_its_own_subject_and_the_merges_pull_request(tmp_path):
    git(tmp_path, "init", "-b", "main")
    commit_loader(tmp_path, loader(), "Start")
    git(tmp_path, "tag", "v1.0.0")
    git(tmp_path, "switch", "-c", "topic")
    sha = commit_loader(tmp_path, loader("size = 1"), "Fix the size")
    git(tmp_path, "commit", "--allow-empty", "-m", "Test it")
    git(tmp_path, "switch", "main")
    git(tmp_path, "merge", "--no-ff", "topic", "-m", "Merge pull request #2 from acme/topic")
    (lead,) = Source.open(tmp_path).inquire(report(traceback("KeyError: 1", version="1.0.0"))).leads
    assert (lead.commit.sha, lead.commit.subject, lead.commit.pull) == (sha, "Fix the size", 2)


def test_a_tag_on_a_branch_that_was_merged_back_is_a_revision(tmp_path):
    git(tmp_path, "init", "-b", "main")
    commit_loader(tmp_path, loader(), "Start")
    git(tmp_path, "switch", "-c", "stable")
    released = commit_loader(tmp_path, loader() + "# 1.0.0\n", "Set the version")
    git(tmp_path, "tag", "v1.0.0")
    git(tmp_path, "switch", "main")
    git(tmp_path, "merge", "--no-ff", "stable", "-m", "Merge the release")
    assert Source.open(tmp_path).inquire(report(traceback(version="1.0.0"))).origin.commit == released


def test_a_plain_cherry_pick_is_known_by_its_subject_and_date_among_odd_tags(tmp_path):
    git(tmp_path, "init", "-b", "main")
    start = commit_loader(tmp_path, loader(), "Start")
    git(tmp_path, "commit", "--allow-empty", "-m", "Other")
    sha = commit_loader(tmp_path, loader("size = 1"), "Mend")
    git(tmp_path, "switch", "-c", "stable", start)
    git(tmp_path, "cherry-pick", sha)
    for tag in "v1.0.1", "v1.0.0\u2028x", "v0.9.0\u00a0x":
        git(tmp_path, "tag", tag)
    git(tmp_path, "tag", "v0.1.0", "HEAD^{tree}")
    git(tmp_path, "switch", "main")
    assert Source.open(tmp_path).release_of(sha).tag == "v1.0.1"


@pytest.mark.parametrize(("version", "has_it"), [("1.0.0", False), ("1.1.0", True), (None, None)])
def test_whether_the_reporter_has_a_fix(history, version, has_it):
    history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    sha = history.commit(1, {"a": "1"}, tag="v1.1.0")
    assert history.source.has_fix(report(traceback(version=version)), sha, repo="acme/widget") is has_it


def test_a_bad_folder_is_one_clear_line(tmp_path, monkeypatch):
    git(tmp_path, "init")
    (tmp_path / "inner").mkdir()
    for name, reason in ("missing", "not a folder"), ("inner", r"not a git repository\.$"):
        with pytest.raises(InputError, match=reason):
            Source.open(tmp_path / name)
    assert git_version()[0].isdigit()
    monkeypatch.setenv("PATH", "")
    assert git_version() is None
    with pytest.raises(InputError, match="git cannot be run"):
        Source.open(tmp_path)


def test_an_empty_a_shallow_or_a_slow_repository_says_nothing(history, tmp_path):
    history.commit(0, {LOADER: loader()})
    crash, folder = report(traceback()), history.git.on_disk()
    git(tmp_path, "init", "empty")
    git(tmp_path, "clone", "--depth=1", folder.as_uri(), "shallow")
    assert Source.open(folder).inquire(crash).origin
    for source in Source.open(tmp_path / "empty"), Source.open(tmp_path / "shallow"), Source(Git(folder), seconds=0):
        assert source.inquire(crash) == NO_PROVENANCE
        assert source.closing_commits() == {}


def test_a_callers_own_time_limit_holds_for_its_questions(history):
    sha = history.commit(0, {"a": "1"})
    source = history.source
    with time_limit(0):
        assert source.resolve(sha) is None
    assert source.resolve(sha).sha == sha


def test_the_callers_git_variables_do_not_redirect_it(history, monkeypatch):
    sha = history.commit(0, {"a": "1"})
    folder = history.git.on_disk()
    monkeypatch.setenv("GIT_DIR", "/nowhere")
    assert Source.open(folder).resolve(sha).sha == sha


def test_threads_and_processes_can_share_a_source(history):
    history.commit(0, {LOADER: loader()})
    source, crash = history.source, report(traceback())
    with ThreadPoolExecutor(4) as pool:
        answers = set(pool.map(source.inquire, [crash] * 4))
    assert answers == {pickle.loads(pickle.dumps(source)).inquire(crash)} != {NO_PROVENANCE}


def test_a_history_longer_than_one_block(history, monkeypatch):
    monkeypatch.setattr("bot.source.files.BLOCK", 2)
    history.commit(0, {LOADER: loader()})
    *_, last = [history.commit(n, {"a": str(n)}) for n in range(1, 4)]
    for padding in range(1, 5):
        history.commit(4 + padding, {LOADER: loader(padding=padding)})
    assert history.ask(traceback()).origin.commit == last
