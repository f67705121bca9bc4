"""What is remembered of an issue."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.report.decisions import Decisions
from bot.report.reading import Report
from bot.report.thread import Issue

REMEMBERED_REPORT = 4000  # characters, for the few rules that look at the reporter's prose


@dataclass(frozen=True, slots=True)
class Record:
    """One issue in the crash index. It holds no cause: rules change, so they are applied when it is read."""

    number: int
    title: str
    url: str | None
    state: str
    created_at: datetime | None
    report: Report
    decisions: Decisions
    commenters: tuple[str, ...]  # besides the reporter and bots
    member_commented: bool

    @property
    def is_crash_report(self) -> bool:
        """It shows a crash, or a maintainer said which one it is."""
        return bool(self.report.crashes or self.decisions.same or self.decisions.stated)


def make_record(issue: Issue, report: Report, decisions: Decisions) -> Record:
    return Record(
        number=issue.number or 0,
        title=issue.title,
        url=issue.url,
        state=issue.state,
        created_at=issue.created_at,
        report=replace(report, text=report.text[:REMEMBERED_REPORT], title="", body=""),
        decisions=decisions,
        commenters=issue.other_people,
        member_commented=any(comment.by_member and not issue.is_reporters(comment) for comment in issue.comments),
    )
