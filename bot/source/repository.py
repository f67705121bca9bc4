"""The questions that the rest of the bot asks a repository. None of them raises: without an answer, it is empty."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from bot.errors import InputError
from bot.report.reading import Report
from bot.source.commits import Mainline
from bot.source.files import Files
from bot.source.fixes import error_quoted, find_fix, line_changed
from bot.source.git import Git, GitError, time_limit
from bot.source.inquiry import Inquiry
from bot.source.model import NO_PROVENANCE, Commit, Lead, Origin, Provenance, Release
from bot.source.naming import project_name
from bot.source.origin import find_origin
from bot.source.owners import owners_of
from bot.source.releases import Releases
from bot.source.revision import find_revision
from bot.source.statements import present_path
from bot.source.suspects import find_suspect
from bot.source.symptoms import is_environmental

SECONDS_PER_QUESTION = 20.0

logger = logging.getLogger(__name__)
Answer = TypeVar("Answer")


class Source:
    """A repository as it was at the first question. Threads may share it, and a pickle holds only its place."""

    def __init__(self, git: Git, seconds: float = SECONDS_PER_QUESTION, name: str = "") -> None:
        self._git, self._seconds, self._name = git, seconds, name

    def __reduce__(self) -> tuple[type["Source"], tuple[Git, float, str]]:
        return Source, (self._git, self._seconds, self._name)

    @classmethod
    def open(cls, folder: Path | str) -> "Source":
        git = Git(Path(folder).resolve())
        if not git.folder.is_dir():
            raise InputError(f"{folder} is not a folder, so it cannot be the source.")
        try:
            git.run("rev-parse", "--git-dir")
        except GitError as error:
            raise InputError(f"{folder} cannot be the source: {error}.") from None
        origin = git.text("config", "remote.origin.url", may_find_nothing=True).strip().rstrip("/")
        name = (origin or str(git.folder)).removesuffix("/.git").removesuffix(".git").rpartition("/")[2]
        return cls(git, name=name)

    def inquire(self, report: Report, *, before: datetime | None = None, repo: str = "") -> Provenance:
        """About the primary crash, from the commits and tags that existed `before`. `repo` is the issue's."""
        found = NO_PROVENANCE

        def answer() -> None:
            nonlocal found  # what is known when time runs out still counts
            inquiry = self._case(report, before, repo)
            revision = find_revision(inquiry)
            if origin := find_origin(inquiry, revision):
                found, newest = Provenance(origin), self._mainline.shas[inquiry.tip]
                found = Provenance(origin, owners_of(self._files, newest, present_path(inquiry, origin)))
            leads = find_fix(inquiry, revision, origin), find_suspect(inquiry, revision, origin)
            found = replace(found, leads=tuple(lead for lead in leads if lead and lead.commit.time <= inquiry.now))

        if report.primary:
            self._ask(answer, None)
        return found

    def fixed_since(
        self, report: Report, origin: Origin | None, since: datetime, before: datetime | None = None
    ) -> Lead | None:
        """A commit made after `since` that quotes the crash's error, or changes its line as a fix would."""

        def answer() -> Lead | None:
            inquiry, last = self._case(report, before, ""), self._mainline.newest(since)
            if last is None or last >= inquiry.tip or is_environmental(inquiry.crash):
                return None
            known = origin if origin and self._mainline.resolve(origin.commit) else None
            return error_quoted(inquiry, last) or (line_changed(inquiry, known, last) if known else None)

        return self._ask(answer, None)

    def has_fix(self, report: Report, commit: str, before: datetime | None = None, repo: str = "") -> bool | None:
        """Whether the reporter's revision has the commit or a cherry-pick of it; None if that stays open."""

        def answer() -> bool | None:
            fix = self._mainline.resolve(commit)
            if fix and before and fix.time > before:
                return False
            revision = find_revision(self._case(report, before, repo)) if fix else None
            if not fix or not revision:
                return None
            if not self._releases.contains(revision.commit, fix):
                return False
            oldest = revision.commit if revision.named else self._mainline.shas[revision.earliest]
            return self._releases.contains(oldest, fix) or None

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

    def was_reverted(self, commit: Commit, before: datetime | None = None) -> bool:
        return self._ask(lambda: self._mainline.was_reverted(commit, self._mainline.newest(before) or 0), False)

    def is_unreleased(self, commit: Commit, before: datetime | None = None) -> bool:
        """Only if there are releases, and git has looked at them."""
        return self._ask(
            lambda: bool(self._releases.published(before)) and not self._releases.first_with(commit, before), False
        )

    @cached_property
    def _mainline(self) -> Mainline:
        return Mainline(self._git)

    @cached_property
    def _releases(self) -> Releases:
        return Releases(self._git, self._mainline)

    @cached_property
    def _files(self) -> Files:
        return Files(self._git, self._mainline)

    def _case(self, report: Report, before: datetime | None, repo: str) -> Inquiry:
        tip = self._mainline.newest(before)
        if tip is None:
            raise GitError("the repository had no commits yet")
        names = [name.lower() for name in (repo.rpartition("/")[2], self._name) if name]
        project = project_name(report, names, self._files.tree(self._mainline.shas[tip]))
        return Inquiry(self._mainline, self._releases, self._files, report, project, before, tip)

    def _ask(self, question: Callable[[], Answer], otherwise: Answer) -> Answer:
        try:
            with time_limit(self._seconds):
                return question()
        except GitError as error:
            logger.info("The git history gave no answer: %s", error)
        except Exception:  # extras never cost the reply
            logger.exception("Reading the git history failed")
        return otherwise
