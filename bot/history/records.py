"""What is remembered of an issue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.extract import Post
from bot.history.earlier import Earlier
from bot.history.outcomes import NO_OUTCOME, Outcome, outcome_of
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions
from bot.report.reading import Report, posts_of, read_thread
from bot.report.thread import Issue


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
    thread: Issue | None = None  # None in a row of the first schema, until the issue is read again
    logs: Mapping[int, str] = field(default_factory=dict)  # by post, what its attachments added to it
    outcome: Outcome = NO_OUTCOME
    told: tuple[str, ...] = ()  # the rules of our reply
    rejected: tuple[str, ...] = ()  # those that the reporter or a maintainer turned down

    @property
    def is_crash_report(self) -> bool:
        """It shows a crash, or a maintainer said which one it is."""
        return bool(self.report.crashes or self.decisions.same or self.decisions.stated)

    @property
    def summary(self) -> Earlier:
        return Earlier(
            number=self.number,
            state=self.state,
            state_reason=self.thread.state_reason if self.thread else None,
            outcome=self.outcome,
            title=self.title,
            url=self.url,
            created_at=self.created_at,
            closed_at=self.thread.closed_at if self.thread else None,
            links_withdrawn=LINKS in self.decisions.withdrawn,
        )

    def read_again(self) -> "Record":
        """As today's extractor reads the thread."""
        if self.thread is None:
            return self
        report = read_thread(self.thread, posts_with_logs(self.thread, self.logs))
        return replace(self, report=report, outcome=outcome_of(self.thread, self.decisions))

    def with_logs_of(self, stored: "Record") -> "Record":
        """For a read that missed an attachment: what it gave when it could be read stays."""
        if self.thread is None:
            return self
        logs = dict(self.logs)
        if stored.thread:
            texts = [post.text for post in posts_of(stored.thread)]
            # A post is known by its text, as deleting a comment moves the later ones. The body stays first.
            places = {post.text: place for place, post in enumerate(posts_of(self.thread))} | {texts[0]: 0}
            for was, log in stored.logs.items():
                if (place := places.get(texts[was])) is not None and len(log) > len(logs.get(place, "")):
                    logs[place] = log
        elif len(stored.report.crashes) > len(self.report.crashes):
            logs[0] = "".join(f"\n\n{crash.excerpt}" for crash in stored.report.crashes if crash.by_reporter)
        return self if logs == self.logs else replace(self, logs=logs).read_again()


def make_record(
    issue: Issue,
    report: Report,
    decisions: Decisions = NO_DECISIONS,
    *,
    posts: Sequence[Post] = (),
    told: Sequence[str] = (),
    rejected: Sequence[str] = (),
) -> Record:
    """`posts` are those that `report` was read from, if attached logs were appended to them."""
    added = (read.text[len(own.text) :] for read, own in zip(posts, posts_of(issue), strict=False))
    return Record(
        number=issue.number or 0,
        title=issue.title,
        url=issue.url,
        state=issue.state,
        created_at=issue.created_at,
        report=report,
        decisions=decisions,
        commenters=issue.other_people,
        member_commented=any(comment.by_member and not issue.is_reporters(comment) for comment in issue.comments),
        thread=issue,
        logs={place: log for place, log in enumerate(added) if log},
        outcome=outcome_of(issue, decisions),
        told=tuple(told),
        rejected=tuple(rejected),
    )


def posts_with_logs(issue: Issue, logs: Mapping[int, str]) -> list[Post]:
    return [replace(post, text=post.text + logs.get(place, "")) for place, post in enumerate(posts_of(issue))]
