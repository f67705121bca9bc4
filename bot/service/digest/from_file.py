"""A digest from a file of issues instead of the index."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.digest.compiling import Compiler, Digest
from bot.digest.period import Period
from bot.errors import InputError
from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.history.records import Record, make_record
from bot.report.decisions import Decisions
from bot.report.markers import is_digest
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.scan.analyst import Unreadable
from bot.source.repository import Source
from bot.store.index.replay import open_replay
from bot.text.quoting import shorten
from bot.triage.commands.parsing import parse_commands
from bot.triage.commands.replay import Order, replay

_NAMES_SHOWN = 10


def replay_digest(
    records: Iterable[Record], period: Period, compiler: Compiler, source: Source | None = None
) -> Digest:
    """The records are one repository's whole history, of which the digest sees what was known by the period's end."""
    with open_replay(source) as history:

        def remembered() -> Iterator[Record]:
            for record in records:
                history.remember(replace(Case.of(record), repo=""))  # some issues may not name it
                yield record

        return compiler.compile(remembered(), period, history.past_of(Case("", Earlier(0), {})))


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
