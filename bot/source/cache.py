"""Bare clones on this machine, one for each repository. Any of them can be deleted, and is then fetched again."""

import base64
import logging
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from bot.source.git import Git, GitError, seconds_left, time_limit
from bot.source.repository import Source

DEFAULT_MAX_BYTES = 5 * 2**30
FRESH_SECONDS = 300  # a clone is not fetched again sooner, unless the caller says so
WAITING_SECONDS = 20.0  # how long a reply waits for a fetch
WARMING_SECONDS = 900.0
BUSY_SECONDS = 2.0  # how long it waits for someone else's, if there is a clone to use
WARM_SECONDS = 7 * 24 * 3600  # until a clone is worth packing and indexing again
RETRY_SECONDS = {"slow": 3600, "large": 24 * 3600}  # after a first fetch that was too slow, or a clone past the cap

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Remote:
    repo_id: int
    url: str  # the repository's web address: GITHUB_SERVER_URL/owner/name
    token: str = field(default="", repr=False)

    def settings(self) -> dict[str, str]:
        """Git gets them through its environment, so the token is in no argument and no file."""
        settings = {"remote.origin.url": f"{self.url}.git", "gc.autoDetach": "false", "gc.writeCommitGraph": "false"}
        if self.token:
            secret = base64.b64encode(f"x-access-token:{self.token}".encode()).decode()
            # Git would send the header on to wherever a redirect leads.
            settings |= {"http.extraHeader": f"Authorization: Basic {secret}", "http.followRedirects": "false"}
        return settings


@dataclass(frozen=True, slots=True)
class SourceCache:
    """Threads and processes may share the folder."""

    folder: Path
    max_bytes: int = DEFAULT_MAX_BYTES
    blobless: bool = False  # for a single run: files are fetched when they are read
    seconds: float = WAITING_SECONDS

    def source(self, remote: Remote, *, refresh: bool = False) -> Source | None:
        """None if there is no clone and none can be made soon. A clone that cannot be updated is used as it is."""
        given_up = any(self._age(remote.repo_id, mark) < seconds for mark, seconds in RETRY_SECONDS.items())
        if not given_up:
            self._update(remote, self.seconds, refresh)
        try:
            (self._place(remote.repo_id) / "fetched").stat()
            (self._place(remote.repo_id) / "used").touch()
        except OSError:
            return None
        return Source(self._git(remote), name=remote.url.rpartition("/")[2])

    def warm(self, remote: Remote, seconds: float = WARMING_SECONDS) -> bool:
        """For a job that nobody waits for: fetches with a long time limit, then packs and indexes the history."""
        if self._age(remote.repo_id, "large") < RETRY_SECONDS["large"]:
            return False
        return self._update(remote, seconds, refresh=True, index=True)

    def is_warm(self, repo_id: int) -> bool:
        """False while `warm` has work to do that `source` leaves undone."""
        return self._age(repo_id, "indexed") < WARM_SECONDS or self._age(repo_id, "large") < RETRY_SECONDS["large"]

    def purge(self, repo_id: int) -> None:
        if self._place(repo_id).exists():
            # A fetch that holds the lock for longer fails when its folder goes.
            with suppress(Timeout), self._lock(repo_id, self.seconds):
                shutil.rmtree(self._place(repo_id), ignore_errors=True)
            shutil.rmtree(self._place(repo_id), ignore_errors=True)

    def keep_only(self, repo_ids: Collection[int]) -> None:
        for repo_id in self._held().difference(repo_ids):
            self.purge(repo_id)

    def _update(self, remote: Remote, seconds: float, refresh: bool, index: bool = False) -> bool:
        place, asked = self._place(remote.repo_id), time.time()

        def is_fresh() -> bool:
            return self._age(remote.repo_id, "fetched") < (time.time() - asked if refresh else FRESH_SECONDS)

        if is_fresh():
            return True
        patience = BUSY_SECONDS if (place / "fetched").exists() and not index else seconds
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # private repositories' code
            with time_limit(seconds), self._lock(remote.repo_id, patience):
                if not is_fresh():  # unless whoever had the lock has fetched
                    self._fetch(remote)
                if index:
                    self._git(remote).run("gc", "--auto", "--quiet")
                    self._git(remote).run("commit-graph", "write", "--reachable", "--changed-paths", "--split")
                    (place / "indexed").touch()
            self._shrink(remote.repo_id)
        except (GitError, OSError) as error:  # a lock's timeout is an OSError
            logger.warning("Repository %d could not be fetched: %s", remote.repo_id, error)
            return False
        return (place / "fetched").exists()

    def _fetch(self, remote: Remote) -> None:
        place, git, started = self._place(remote.repo_id), self._git(remote), time.time()
        if first := not ((place / "fetched").exists() and _is_repository(git)):
            (place / "fetched").unlink(missing_ok=True)
            (place / "indexed").unlink(missing_ok=True)
            shutil.rmtree(git.folder, ignore_errors=True)
            git.folder.mkdir(parents=True)
            git.run("init", "--quiet", "--bare", "--template=", "--initial-branch=default")
        for leftover in (*git.folder.glob("objects/pack/tmp_*"), *git.folder.glob("**/*.lock")):
            leftover.unlink()  # of a fetch that was stopped
        allowed = seconds_left()
        try:
            # Whatever the default branch is called, and no other: a release's branch comes with its tag.
            wanted = ["origin", "+HEAD:refs/heads/default", "+refs/tags/*:refs/tags/*"]
            git.run("fetch", "--quiet", "--prune", *(["--filter=blob:none"] if self.blobless else []), *wanted)
        except GitError:
            if first:
                shutil.rmtree(git.folder, ignore_errors=True)
                if time.time() - started >= allowed:
                    (place / "slow").touch()
            raise
        (place / "fetched").touch()
        (place / "slow").unlink(missing_ok=True)

    def _shrink(self, newest: int) -> None:
        """Drops the clones that were used longest ago."""
        sizes = {repo_id: _size(self._place(repo_id)) for repo_id in self._held()}
        if sizes.get(newest, 0) > self.max_bytes:
            logger.warning("Repository %d alone is larger than the source cache may be", newest)
            self.purge(newest)
            self._place(newest).mkdir(exist_ok=True)
            (self._place(newest) / "large").touch()
            del sizes[newest]
        for repo_id in sorted(sizes.keys() - {newest}, key=lambda each: self._age(each, "used"), reverse=True):
            if sum(sizes.values()) > self.max_bytes and sizes[repo_id]:
                with suppress(Timeout), self._lock(repo_id, 0):
                    shutil.rmtree(self._place(repo_id), ignore_errors=True)
                    del sizes[repo_id]

    def _held(self) -> set[int]:
        return {int(place.name) for place in self.folder.glob("[0-9]*") if place.name.isdecimal()}

    def _place(self, repo_id: int) -> Path:
        """Holds the clone, and empty files whose times say what happened to it."""
        return self.folder.resolve() / f"{repo_id:d}"

    def _git(self, remote: Remote) -> Git:
        return Git(self._place(remote.repo_id) / "git", remote.settings())

    def _lock(self, repo_id: int, seconds: float) -> FileLock:
        return FileLock(self.folder / f"{repo_id:d}.lock", timeout=seconds)

    def _age(self, repo_id: int, mark: str) -> float:
        try:
            return time.time() - (self._place(repo_id) / mark).stat().st_mtime
        except OSError:
            return float("inf")


def _is_repository(git: Git) -> bool:
    try:
        git.run("cat-file", "-e", "HEAD^{tree}")
    except GitError:
        seconds_left()  # running out of time says nothing about the clone
        return False
    return True


def _size(place: Path) -> int:
    total = 0
    for path in place.glob("git/**/*"):
        with suppress(FileNotFoundError):  # another process is fetching
            total += path.stat().st_size
    return total
