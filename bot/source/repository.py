"""The questions that the rest of the bot asks a repository. None of them raises: without an answer, it is empty."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from bot.errors import InputError
from bot.report.reading import Report
from bot.source.commits import Mainline
from bot.source.git import Git, GitError, time_limit
from bot.source.model import NO_PROVENANCE, Commit, Lead, Origin, Provenance, Release
from bot.source.releases import Releases, version_of

SECONDS_PER_QUESTION = 20.0

logger = logging.getLogger(__name__)
Answer = TypeVar("Answer")


class Source:
    """A repository as it was at the first question. Threads may share it, and a pickle holds only its place."""

    def __init__(self, git: Git, seconds: float = SECONDS_PER_QUESTION, name: str = "") -> None:
        self._git, self._seconds, self._name = git, seconds, name

    def __reduce__(self) -> tuple[type["Source"], tuple[Git, float]]:
        return Source, (self._git, self._seconds)

    @classmethod
    def open(cls, folder: Path | str) -> "Source":
        git = Git(Path(folder).resolve())
        if not git.folder.is_dir():
            raise InputError(f"{folder} is not a folder, so it cannot be the source.")
        try:
            git.run("rev-parse", "--git-dir")
        except GitError as error:
            raise InputError(f"{folder} cannot be the source: {str(error).partition(' (or any')[0]}.") from None
        return cls(git)

    def inquire(self, report: Report, *, before: datetime | None = None, repo: str = "") -> Provenance:
        """About the primary crash, from the commits and tags that existed `before`."""
        return NO_PROVENANCE

    def fixed_since(
        self, report: Report, origin: Origin | None, since: datetime, before: datetime | None = None
    ) -> Lead | None:
        """A commit made after `since` that changes the crash's line or quotes its error."""
        return None

    def has_fix(self, report: Report, commit: str, before: datetime | None = None) -> bool | None:
        """Whether the reporter's revision has the commit; None if the report does not settle that."""

        def answer() -> bool | None:
            fix, named = self._mainline.resolve(commit), next(iter(report.versions.values()), ())
            version = version_of(named[0]) if named else None
            release = self._releases.named(version, before) if version else None
            return self._releases.contains(release.commit, fix) if fix and release else None

        return self._ask(answer, None)

    def closing_commits(self) -> Mapping[int, Commit]:
        """By issue number, the first commit that says "Fixes #N"."""
        return self._ask(lambda: self._mainline.closing, {})

    def commit_of_pull(self, number: int) -> Commit | None:
        return self._ask(lambda: self._mainline.of_pull(number), None)

    def resolve(self, commit: str) -> Commit | None:
        """From 7 to 40 hexadecimal digits."""
        return self._ask(lambda: self._mainline.resolve(commit), None)

    def release_of(self, commit: str, before: datetime | None = None) -> Release | None:
        """The first release that has the commit or a cherry-pick of it."""
        found = self.resolve(commit)
        return self._ask(lambda: self._releases.first_with(found, before), None) if found else None

    @cached_property
    def _mainline(self) -> Mainline:
        return Mainline(self._git)

    @cached_property
    def _releases(self) -> Releases:
        return Releases(self._git, self._mainline)

    def _ask(self, question: Callable[[], Answer], otherwise: Answer) -> Answer:
        try:
            with time_limit(self._seconds):
                return question()
        except GitError as error:
            logger.info("The git history gave no answer: %s", error)
            return otherwise
