"""Branches of whole-tree snapshots, kept in memory. They have git's own ids, and become a repository on demand."""

from __future__ import annotations

import hashlib
import subprocess
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from shutil import rmtree

Changes = Mapping[str, str | bytes | None]  # None deletes the file


def blob_sha(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


@dataclass(frozen=True, eq=False)
class Commit:
    parent: Commit | None
    files: dict[str, bytes]
    message: str
    sha: str

    def history(self) -> Iterator[Commit]:
        commit: Commit | None = self
        while commit:
            yield commit
            commit = commit.parent

    def changes_since(self, other: Commit) -> dict[str, bytes | None]:
        """What this commit's branch changed after it parted from the other's."""
        shared = set(other.history())
        before = next(commit for commit in self.history() if commit in shared).files
        return {path: self.files.get(path) for path in before | self.files if before.get(path) != self.files.get(path)}


class Git:
    def __init__(self, default_branch: str, now: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        self._default_branch, self._now = default_branch, now
        self._unwritten: dict[str, bytes] = {}  # objects
        self._written_refs: set[str] = set()
        self.commits: dict[str, Commit] = {}
        self.blobs: dict[str, bytes] = {}
        self.tags: dict[str, Commit] = {}
        self.branches = {default_branch: self._commit(None, {}, "Initial commit", datetime(2015, 1, 1, tzinfo=UTC))}

    def resolve(self, ref: str) -> Commit | None:
        name = ref.removeprefix("refs/")
        named = self.branches.get(name.removeprefix("heads/")) or self.tags.get(name.removeprefix("tags/"))
        return named or self.commits.get(ref)

    def commit(self, branch: str, changes: Changes, message: str, time: datetime | None = None) -> Commit:
        files = dict(self.branches[branch].files)
        for path, content in changes.items():
            if content is None:
                del files[path]
            else:
                files[path] = content.encode() if isinstance(content, str) else content
                self.blobs[self._store(b"blob", files[path])] = files[path]
        self.branches[branch] = self._commit(self.branches[branch], files, message, time or self._now())
        return self.branches[branch]

    def tag(self, name: str, branch: str | None = None) -> None:
        self.tags[name] = self.branches[branch or self._default_branch]

    def on_disk(self) -> Path:
        """A bare repository with everything so far. It lasts as long as this object."""
        refs = {f"refs/heads/{name}": commit for name, commit in self.branches.items()}
        refs |= {f"refs/tags/{name}": commit for name, commit in self.tags.items()}
        files = {f"objects/{sha[:2]}/{sha[2:]}": zlib.compress(data) for sha, data in self._unwritten.items()}
        files |= {name: f"{commit.sha}\n".encode() for name, commit in refs.items()}
        for name in self._written_refs - refs.keys():
            (self._folder / name).unlink()
        for name, content in files.items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(content)
        self._unwritten, self._written_refs = {}, set(refs)
        return self._folder

    @cached_property
    def _folder(self) -> Path:
        folder = tempfile.mkdtemp(prefix="standin-", suffix=".git")
        weakref.finalize(self, rmtree, folder, ignore_errors=True)
        subprocess.run(["git", "init", "-q", "--bare", "--template=", "-b", self._default_branch, folder], check=True)
        return Path(folder)

    def _commit(self, parent: Commit | None, files: dict[str, bytes], message: str, time: datetime) -> Commit:
        person = f"maintainer <maintainer@example.com> {int(time.timestamp())} +0000"
        head = [f"tree {self._tree(files)}", *([f"parent {parent.sha}"] if parent else [])]
        text = "\n".join([*head, f"author {person}", f"committer {person}", "", message, ""])
        commit = Commit(parent, files, message, self._store(b"commit", text.encode(errors="replace")))
        return self.commits.setdefault(commit.sha, commit)

    def _tree(self, files: Mapping[str, bytes]) -> str:
        entries: dict[str, tuple[str, str]] = {}  # git sorts a folder's name as if it ended with a slash
        folders: dict[str, dict[str, bytes]] = {}
        for path, content in files.items():
            name, slash, rest = path.partition("/")
            if slash:
                folders.setdefault(name, {})[rest] = content
            else:
                entries[name] = f"100644 {name}", blob_sha(content)
        entries |= {f"{name}/": (f"40000 {name}", self._tree(inside)) for name, inside in folders.items()}
        rows = (label.encode() + b"\0" + bytes.fromhex(sha) for _, (label, sha) in sorted(entries.items()))
        return self._store(b"tree", b"".join(rows))

    def _store(self, kind: bytes, content: bytes) -> str:
        data = b"%b %d\0%b" % (kind, len(content), content)
        sha = hashlib.sha1(data).hexdigest()
        self._unwritten[sha] = data
        return sha
