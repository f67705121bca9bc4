"""The default branch as a numbered line of commits, and what their messages say."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property

from bot.source.git import Git, GitError
from bot.source.model import Commit
from bot.text.pattern import Pattern

MAX_BRANCH = 2000  # commits

_FORMAT = "--format=%H %ct %at %B"
_SHA = Pattern(r"[0-9a-f]{7,40}")
_SQUASHED = Pattern(r"(?P<subject>.*?)\s*\(#(?P<pull>\d{1,9})\)\.?")
_MERGED = Pattern(r"Merge pull request #(?P<pull>\d{1,9}) .*\s*(?P<subject>.*)")
_IMPORTED = Pattern(r"(?m)^(?:Pull Request resolved: \S+/pull/|PR #|Merging this change closes #)(?P<pull>\d{1,9})\b")
_CLOSES = Pattern(r"(?i)\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):? +#(?P<number>\d{1,9})\b")
_RELEASES = Pattern(
    r"(?i)(?:\[\w+\] |\w+: )?(?:release|bump|update version)(?: the| version| to)*:? v?(?P<version>\d[\w.]*\w)"
)
_COMMENT = Pattern(r"(?s)<!--.*?-->")  # a pull request template's "Fixes #123"


class Mainline:
    """A commit's position counts the first parents before it, so a merged pull request is one step."""

    def __init__(self, git: Git) -> None:
        self._git = git
        if git.text("rev-parse", "--is-shallow-repository").strip() == "true":
            raise GitError("the repository is shallow")  # all of its code would seem to have come at once
        rows = git.text("rev-list", "--first-parent", "--timestamp", "HEAD", "--").split()
        self.shas, self.times = rows[::-2], [int(time) for time in rows[-2::-2]]
        self._positions = {sha: position for position, sha in enumerate(self.shas)}
        self._bases: dict[str, int | None] = {}
        self._arrivals: dict[str, int | None] = {}

    def newest(self, before: datetime | None) -> int | None:
        limit = before.timestamp() if before else float("inf")
        return next((n for n in reversed(range(len(self.times))) if self.times[n] <= limit), None)

    def position(self, sha: str) -> int | None:
        return self._positions.get(sha)

    def base(self, sha: str) -> int | None:
        """The last position that a commit contains: its own, or where its branch began."""
        if sha in self._positions:
            return self._positions[sha]
        if sha not in self._bases:
            found = self._git.text("rev-list", "--boundary", sha, f"^{self.shas[-1]}", "--").replace("-", "").split()
            if self._positions.keys().isdisjoint(found):  # its branch was merged back
                found = self._git.text("rev-list", f"-{MAX_BRANCH}", sha, "--").split()
            self._bases[sha] = max((self._positions[each] for each in found if each in self._positions), default=None)
        return self._bases[sha]

    def arrival(self, sha: str) -> int | None:
        """The first position that contains a commit: its own, or that of the merge which brought it."""
        if sha in self._positions:
            return self._positions[sha]
        if sha not in self._arrivals:
            later = self._git.text("rev-list", "--ancestry-path", self.shas[-1], f"^{sha}", "--").split()
            self._arrivals[sha] = min(
                (self._positions[each] for each in later if each in self._positions), default=None
            )
        return self._arrivals[sha]

    def resolve(self, name: str) -> Commit | None:
        """Takes nothing but hexadecimal digits, so text from an issue is never a revision expression."""
        if not _SHA.fullmatch(name := name.lower()):
            return None
        found = self._git.text("rev-parse", f"--disambiguate={name}").split()
        if not found:
            return None
        kinds = self._git.text("cat-file", "--batch-check=%(objecttype)", stdin="\n".join(found)).split()
        commits = [sha for sha, kind in zip(found, kinds, strict=True) if kind == "commit"]
        return self.commit(commits[0]) if len(commits) == 1 else None

    def commit(self, sha: str) -> Commit:
        return next(self.log("-1", sha))[0]

    def landed(self, commit: Commit) -> Commit:
        """A commit of a merged branch, with the time and the pull request of the merge."""
        position = self.arrival(commit.sha)
        if position is None or self.shas[position] == commit.sha:
            return commit
        merge = self.commit(self.shas[position])
        return replace(commit, time=merge.time, pull=commit.pull or merge.pull, closes=commit.closes or merge.closes)

    def author_of(self, position: int, path: str | None = None) -> Commit:
        """The commit at a position or, if that is a merge, the only one of its branch that touched the path."""
        older = [f"^{self.shas[position - 1]}"] if position else []
        paths = [f":(literal){path}"] if path else []
        own = self._git.text("rev-list", "--no-merges", "-2", self.shas[position], *older, "--", *paths).split()
        return self.landed(self.commit(own[0] if len(own) == 1 else self.shas[position]))

    def was_reverted(self, commit: Commit, tip: int) -> bool:
        """As git, GitHub, Copybara and Sapling word it."""
        by_sha = (f"{words} {commit.sha}" for words in ("This reverts commit", "Reverts"))
        by_subject = (f'{words} "{commit.subject[:200]}' for words in ("Revert", "Back out"))
        marks = (f"--grep={mark}" for mark in (*by_sha, *by_subject))
        return any(self.log("-1", "-F", *marks, self.shas[tip], f"^{commit.sha}"))

    def log(self, *arguments: str) -> Iterator[tuple[Commit, str]]:
        """With their whole messages."""
        for entry in filter(None, self._git.text("log", "-z", _FORMAT, *arguments, "--").split("\0")):
            sha, time, authored, message = entry.split(" ", 3)
            yield _commit(sha, datetime.fromtimestamp(int(time), UTC), int(authored or 0), message), message

    def of_pull(self, number: int) -> Commit | None:
        mentions = self.log("--first-parent", "-E", f"--grep=(#|/pull/){number:d}([^0-9]|$)", self.shas[-1])
        return next((commit for commit, _ in mentions if commit.pull == number), None)

    def of_version(self, version: str, tip: int) -> Commit | None:
        """The first commit that calls itself the release of a version, for versions that were never tagged."""
        mentions = self.log("--first-parent", "-F", f"--grep={version}", self.shas[tip])
        named = ((commit, _RELEASES.fullmatch(commit.subject)) for commit, _ in mentions)
        return next((commit for commit, said in reversed(list(named)) if said and said["version"] == version), None)

    @cached_property
    def closing(self) -> dict[int, Commit]:
        mentions = self.log("-i", "-E", "--grep=(fix|close|resolve)[a-z]*:? +#[0-9]", self.shas[-1])
        return {number: commit for commit, _ in mentions for number in commit.closes}  # the oldest stays


def _commit(sha: str, time: datetime, authored: int, message: str) -> Commit:
    subject = message.partition("\n")[0].strip()
    named = _MERGED.match(message) or _SQUASHED.fullmatch(subject) or _IMPORTED.search(message) or {}
    pull = int(named["pull"]) if named else None
    closes = dict.fromkeys(int(each["number"]) for each in _CLOSES.find_all(_COMMENT.remove(message)))
    return Commit(sha, time, named.get("subject") or subject, pull, tuple(n for n in closes if n != pull), authored)
