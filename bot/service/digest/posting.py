"""Compiles a repository's digest from its index, and posts it once a week."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum

from bot.digest.compiling import GIT_SECONDS, TREND_LENGTH, Compiler, Digest
from bot.digest.period import WEEK, Period, marked_week, midnight, week_of
from bot.digest.wording import digest_body, digest_title
from bot.github.digests import change_issue, issues_by, open_own_issue
from bot.github.errors import GoneError
from bot.github.repository import Role
from bot.github.writing import apply_write
from bot.report.thread import Issue
from bot.service.indexing.backfill import refresh
from bot.service.issue.reception import muted_rules
from bot.service.workspace import Workspace
from bot.source.repository import Source
from bot.store.digest_lock import digest_lock
from bot.triage.config import Mode
from bot.triage.labels import label_styles
from bot.triage.writes import CreateLabel

_GIT_SECONDS_IN_A_DRY_RUN = 15.0  # each sweep repeats it


class PostingStatus(StrEnum):
    POSTED = "posted"
    DRY_RUN = "not posted: the mode is dry-run"
    ALREADY_POSTED = "not posted: this week has its digest"
    EMPTY = "not posted: there is nothing to report"
    NOT_DUE = "not due"
    DISABLED = "not posted: the config turns it off"
    BROKEN_CONFIG = "not posted: the config is broken"
    SKIPPED = "not posted: the repository is archived, or has no issues"


@dataclass(frozen=True, slots=True)
class Posting:
    status: PostingStatus
    body: str | None = None  # what was posted, or in a dry run would have been
    issue: Issue | None = None  # the week's digest, whoever posted it

    def __str__(self) -> str:
        return f"digest {self.status}" + (f" ({self.issue.url or self.issue.number})" if self.issue else "")


def post_due_digest(space: Workspace, now: datetime) -> Posting:
    """Posts the digest of the week that ended last, unless that is done. Cheap enough to call every hour."""
    state = space.state
    if space.repo.reason_to_skip:
        return Posting(PostingStatus.SKIPPED)
    if state.digest_week and now < midnight(date.fromisoformat(state.digest_week)) + WEEK:
        return Posting(PostingStatus.NOT_DUE)
    config = space.custom.config
    if space.custom.config_is_broken:
        return Posting(PostingStatus.BROKEN_CONFIG)
    if not config.posts_digest:
        return Posting(PostingStatus.DISABLED)
    week = week_of(now, config.digest.day)
    if state.watched_since and midnight(week).timestamp() < state.watched_since:
        return Posting(PostingStatus.NOT_DUE)
    seconds = _GIT_SECONDS_IN_A_DRY_RUN if config.mode is Mode.DRY_RUN else GIT_SECONDS
    posting = post_digest(space, read_digest(space, Period.before(midnight(week)), git_seconds=seconds))
    if posting.status is not PostingStatus.DRY_RUN:
        space.note(digest_week=week.isoformat())
    return posting


def read_digest(
    space: Workspace, period: Period, source: Source | None = None, *, git_seconds: float = GIT_SECONDS
) -> Digest:
    """Catches up on the period first, however far the backfill has got. `source` replaces the repository's clone."""
    state, start = space.state, period.start.timestamp()
    horizon = period.back(TREND_LENGTH).start.timestamp()
    complete = state.index_is_complete and (state.swept_until or 0) >= horizon
    if complete:
        # After downtime, a sweep's jobs for the weeks between may still be in the queue.
        last_digest = midnight(date.fromisoformat(state.digest_week)).timestamp() if state.digest_week else None
        since = min(filter(None, (start, state.swept_until, last_digest or state.watched_since)))
        refresh(space, max(since, horizon))
    else:
        refresh(space, start, only_new=True)
    config = space.custom.config
    compiler = Compiler(
        space.custom.knowledge,
        config,
        muted={rule: each.rejected for rule, each in muted_rules(space, config.trusted_rules).items()},
        has_role=lambda login: space.repo.role(login) >= Role.TRIAGE,
        history_is_complete=complete,
        git_seconds=git_seconds,
    )
    return compiler.compile(space.index.records(), period, space.index.past(source or space.source))


def post_digest(space: Workspace, digest: Digest) -> Posting:
    """As when someone asks for it: only a dry run and a broken config hold it back."""
    if space.custom.config_is_broken:
        return Posting(PostingStatus.BROKEN_CONFIG)
    week = week_of(digest.period.end, space.custom.config.digest.day)
    if (body := digest_body(digest, week)) is None:
        return Posting(PostingStatus.EMPTY)
    if space.custom.config.mode is Mode.DRY_RUN:
        return Posting(PostingStatus.DRY_RUN, body)
    with digest_lock(space.engine, space.repo.id):
        existing = _digest_of(space, week)
        issue = existing or _create(space, week, digest_title(digest), body)
    _close_superseded(space, week, issue)
    return (
        Posting(PostingStatus.ALREADY_POSTED, issue=issue) if existing else Posting(PostingStatus.POSTED, body, issue)
    )


def _digest_of(space: Workspace, week: date) -> Issue | None:
    """Found by author and marker, since a label can be removed and the database lost."""
    since = min(midnight(week), datetime.now(UTC)) - WEEK
    ours = issues_by(space.repo, space.login, state="all", since=since)
    # Not equality: the digest's day may have been changed in the config.
    return next((each for each in ours if (marked := marked_week(each.body)) and abs(marked - week) < WEEK), None)


def _create(space: Workspace, week: date, title: str, body: str) -> Issue:
    names = space.custom.config.labels
    if not space.repo.has_label(names.digest):
        apply_write(space.repo, 0, CreateLabel(names.digest, *label_styles(names)[names.digest]))
    return open_own_issue(space.repo, space.login, title, body, lambda: _digest_of(space, week), [names.digest])


def _close_superseded(space: Workspace, week: date, current: Issue) -> None:
    """Earlier weeks' digests, and the twins of a race between processes that share no database."""
    still_open = [(marked_week(each.body), each) for each in issues_by(space.repo, space.login, state="open")]
    first = min((each.number or 0 for marked, each in still_open if marked == week), default=None)
    for marked, issue in still_open:
        is_old = marked is not None and marked < week and issue.number != current.number
        is_twin = marked == week and issue.number != first
        if (is_old or is_twin) and issue.state_reason != "reopened":  # a person wants that one open
            with suppress(GoneError):
                change_issue(space.repo, issue, state="closed")
