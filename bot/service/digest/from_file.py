"""The records for a digest, from a file of issues instead of the index."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime

from bot.errors import InputError
from bot.history.records import Record, make_record
from bot.report.decisions import Decisions
from bot.report.markers import is_digest
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.scan.analyst import Unreadable
from bot.text.quoting import shorten
from bot.triage.commands.parsing import parse_commands
from bot.triage.commands.replay import Order, replay

_NAMES_SHOWN = 10


@dataclass
class IssueFile:
    """What could not be used is noted as `records` is read."""

    repo: str | None  # None: the file must hold only one
    unreadable: list[Unreadable] = field(default_factory=list)
    undated: list[str] = field(default_factory=list)
    unnumbered: list[str] = field(default_factory=list)
    newest: datetime | None = None

    def records(self, entries: Iterable[tuple[str, Issue | Unreadable]], end: datetime) -> Iterator[Record]:
        """Each entry comes with its place in the file. Raises InputError when the repository is not clear."""
        for place, issue in self._of_one_repository(entries):
            if issue.is_pull_request or is_digest(issue):
                continue
            if issue.created_at is None:
                self.undated.append(f"#{issue.number}" if issue.number else place)
            elif not issue.number:
                self.unnumbered.append(place)
            else:
                self.newest = max(self.newest or issue.created_at, issue.created_at)
                yield from self._record(place, issue) if issue.created_at < end else ()

    def _record(self, place: str, issue: Issue) -> Iterator[Record]:
        try:
            report = read_thread(issue)
        except Exception as error:  # one failing issue never stops a batch
            self.unreadable.append(Unreadable.by_bug(place, error))
        else:
            yield make_record(issue, report, _decisions(issue))

    def _of_one_repository(self, entries: Iterable[tuple[str, Issue | Unreadable]]) -> Iterator[tuple[str, Issue]]:
        """An issue that names no repository belongs to whichever is meant."""
        names: dict[str, str] = {}
        for place, issue in entries:
            if isinstance(issue, Unreadable):
                self.unreadable.append(issue)
                continue
            names |= {issue.repo.lower(): issue.repo} if issue.repo else {}
            if issue.repo.lower() in ("", self.repo.lower()) if self.repo else len(names) <= 1:
                yield place, issue
        listed = ", ".join(shorten(name, 140) for name in list(names.values())[:_NAMES_SHOWN])
        if self.repo is None and len(names) > 1:
            raise InputError(f"the file holds issues of {len(names)} repositories ({listed}): pick one with --repo")
        if self.repo and names and self.repo.lower() not in names:
            raise InputError(f"the file holds no issue of {self.repo}, but of {listed}")


def _decisions(issue: Issue) -> Decisions:
    """A file has no roles, so GitHub's member badge stands in for one."""
    members = (comment for comment in issue.comments if comment.by_member and not comment.by_bot)
    return replay((Order(each, parse_commands(each.body, issue.repo), pending=False) for each in members), None)
