"""Clones of the stand-in's repositories, over HTTP."""

import base64
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from filelock import FileLock

from bot.source.cache import Remote, SourceCache
from tests.support.histories import LOADER, loader, report, traceback


@pytest.fixture
def cache(tmp_path):
    return SourceCache(tmp_path / "source")


def remote(repo):
    return Remote(repo.id, repo.html_url, repo.hub.actions_token(repo))


def fetches(github):
    return sum(call.path.endswith("/info/refs") for call in github.calls)


def held(cache):
    return {int(clone.parent.name) for clone in cache.folder.glob("*/git")}


@pytest.mark.parametrize("blobless", [False, True])
def test_a_private_repository_is_fetched_and_the_token_is_left_nowhere(github, cache, blobless, monkeypatch, caplog):
    repo = github.create_repo(private=True, default_branch="trunk")
    sha = repo.push({LOADER: loader()})
    secret, commands, popen = remote(repo), [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda command, **rest: commands.append(command) or popen(command, **rest))
    source = replace(cache, blobless=blobless).source(secret)
    assert source.inquire(report(traceback())).origin.commit == sha
    stored = b"".join(path.read_bytes() for path in cache.folder.rglob("*") if path.is_file())
    seen = f"{commands} {caplog.text} {secret} {stored}"
    assert "'fetch'" in seen
    assert secret.token not in seen
    assert base64.b64encode(f"x-access-token:{secret.token}".encode()).decode() not in seen


def test_a_blobless_clone_fetches_only_the_files_that_are_read(github, repo, cache):
    repo.push({LOADER: loader(), "weights.bin": os.urandom(500_000)})
    for padding in range(1, 30):
        repo.push({LOADER: loader(padding=padding)})
    assert replace(cache, blobless=True).source(remote(repo)).inquire(report(traceback())).origin
    assert sum(path.stat().st_size for path in cache.folder.rglob("*") if path.is_file()) < 200_000
    assert fetches(github) <= 3


@pytest.mark.parametrize("token", ["", "wrong"])
def test_without_access_there_is_no_source(github, cache, token):
    repo = github.create_repo(private=True)
    assert cache.source(Remote(repo.id, repo.html_url, token)) is None
    assert cache.source(remote(repo))


def test_a_fresh_clone_is_fetched_again_only_when_told(github, repo, cache):
    cache.source(remote(repo))
    sha = repo.push({"a": "1"})
    repo.git.tag("v1.0.0")
    assert cache.source(remote(repo)).resolve(sha) is None
    assert cache.source(remote(repo), refresh=True).release_of(sha).tag == "v1.0.0"
    del repo.git.tags["v1.0.0"]
    assert cache.source(remote(repo), refresh=True).release_of(sha) is None


def test_workers_that_ask_at_once_share_one_fetch(github, repo, cache):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(cache.source, [remote(repo)] * 4))
    assert fetches(github) == 1


def test_a_clone_is_still_used_when_the_server_refuses(github, repo, cache):
    sha, known = repo.push({"a": "1"}), remote(repo)
    cache.source(known)
    github.revoke_tokens()
    assert cache.source(known, refresh=True).resolve(sha)


def test_a_reply_does_not_wait_for_a_chore_that_holds_the_clone(repo, cache, monkeypatch):
    monkeypatch.setattr("bot.source.cache.BUSY_SECONDS", 0)
    sha = repo.push({"a": "1"})
    cache.source(remote(repo))
    with FileLock(cache.folder / f"{repo.id}.lock"):
        assert replace(cache, seconds=3600).source(remote(repo), refresh=True).resolve(sha)


def test_a_damaged_clone_is_made_again(repo, cache):
    sha = repo.push({"a": "1"})
    cache.source(remote(repo))
    (cache.folder / str(repo.id) / "git/HEAD").write_text("rubbish")
    assert cache.source(remote(repo), refresh=True).resolve(sha)


def test_a_slow_first_fetch_holds_up_one_reply_and_is_left_to_warm(github, repo, cache):
    github.faults.add("GET", r".*/info/refs", hang=True)
    hasty = replace(cache, seconds=1)
    assert hasty.source(remote(repo)) is None
    asked = fetches(github)
    assert hasty.source(remote(repo)) is None
    assert (fetches(github), cache.is_warm(repo.id)) == (asked, False)
    github.faults.clear()
    assert cache.warm(remote(repo))
    assert cache.is_warm(repo.id)
    sha = repo.push({"a": "1"})
    assert cache.source(remote(repo), refresh=True).resolve(sha)


def test_the_clone_used_longest_ago_makes_room(github, cache):
    first, second, third = repos = [github.create_repo(f"acme/{name}") for name in "abc"]
    small = replace(cache, max_bytes=1_400_000)
    for repo in repos:
        repo.push({"weights.bin": os.urandom(500_000)})
    for repo in first, second, first, third:
        assert small.source(remote(repo))
    assert held(cache) == {first.id, third.id}


def test_a_repository_larger_than_the_cap_is_not_kept_nor_fetched_again(github, repo, cache):
    repo.push({"weights.bin": os.urandom(500_000)})
    tiny = replace(cache, max_bytes=100_000)
    assert [tiny.source(remote(repo)), tiny.source(remote(repo)), tiny.warm(remote(repo))] == [None, None, False]
    assert (held(cache), fetches(github)) == (set(), 1)


def test_purging(github, cache):
    cache.purge(1)
    first, second, third = repos = [github.create_repo(f"acme/{name}") for name in "abc"]
    for repo in repos:
        cache.source(remote(repo))
    cache.purge(first.id)
    assert held(cache) == {second.id, third.id}
    cache.keep_only([third.id])
    assert held(cache) == {third.id}
