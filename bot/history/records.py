"""What is remembered of an issue, and how earlier issues with the same crash are chosen."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from bot.diagnose.diagnosis import Reading
from bot.report.thread import Issue
from bot.triage.commands.replay import Decisions

MAX_LINKS = 3
REMEMBERED_REPORT = 4000  # characters, for the few rules that look at the reporter's prose


@dataclass(frozen=True, slots=True)
class Record:
    """One issue in the crash index. It holds no cause: rules change, so they are applied when it is read."""

    number: int
    title: str
    url: str | None
    state: str
    created_at: datetime | None
    reading: Reading
    decisions: Decisions
    commenters: tuple[str, ...]  # besides the reporter and bots
    member_commented: bool

    @property
    def is_crash_report(self) -> bool:
        """It shows a crash, or a maintainer said which one it is."""
        return bool(self.reading.crashes or self.decisions.same or self.decisions.stated)


def make_record(issue: Issue, reading: Reading, decisions: Decisions) -> Record:
    return Record(
        number=issue.number or 0,
        title=issue.title,
        url=issue.url,
        state=issue.state,
        created_at=issue.created_at,
        reading=replace(reading, report=reading.report[:REMEMBERED_REPORT], title="", body=""),
        decisions=decisions,
        commenters=issue.other_people,
        member_commented=any(comment.by_member and not issue.is_reporters(comment) for comment in issue.comments),
    )


@dataclass(frozen=True, slots=True)
class Earlier:
    """Another issue with the same crash."""

    number: int
    state: str = "open"
    state_reason: str | None = None
    closed_by: int | None = None

    @classmethod
    def of(cls, issue: Issue) -> "Earlier":
        return cls(issue.number or 0, issue.state, issue.state_reason, issue.closed_by)


def worth_linking(numbers: Iterable[int]) -> list[int]:
    """The first report, where the discussion usually is, and the latest ones, which show whether it still happens."""
    ordered = sorted(set(numbers))
    return ordered[:1] + ordered[1:][1 - MAX_LINKS :]


class Memory:
    """The history within one file of issues: a few links per repository and fingerprint."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], list[Earlier]] = defaultdict(list)

    def earlier(self, repo: str, fingerprint: str | None, number: int | None) -> tuple[Earlier, ...]:
        return tuple(each for each in self._seen.get((repo.lower(), fingerprint or ""), ()) if each.number != number)

    def remember(self, repo: str, fingerprints: Iterable[str], issue: Earlier) -> None:
        for key in {(repo.lower(), fingerprint) for fingerprint in fingerprints}:
            by_number = {each.number: each for each in [*self._seen[key], issue]}
            self._seen[key] = [by_number[number] for number in worth_linking(by_number)]
