"""Carries out a list of writes, so that neither a race nor a failure undoes a person's work or costs the reply."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from bot.github.auth import ACTIONS_LOGIN
from bot.github.errors import ForbiddenError, GitHubError, MovedError, OtherLoginError, RefusedError, UnavailableError
from bot.github.writing import apply_write, post_comment, propose_file
from bot.report.markers import surplus_comments
from bot.report.thread import Comment, Issue
from bot.service.issue.allowance import may_reply_unasked
from bot.service.workspace import Workspace
from bot.triage.commands.answers import answer_body
from bot.triage.receipts import COUNTERSIGN
from bot.triage.writes import (
    Call,
    DeleteComment,
    EditComment,
    OpenPullRequest,
    PostAnswer,
    PostComment,
    React,
    Revise,
    Unasked,
    Write,
)

RECEIPT_PAUSES = (0, 1)  # seconds; until the receipt is there, a deleted reply looks like one never posted


@dataclass
class LookResult:
    writes: list[PostComment | Call | OpenPullRequest] = field(default_factory=list)  # in a dry run only planned
    dry_run: bool = False
    skipped: str | None = None
    capped: bool = False
    look_again: bool = False  # an attachment could not be downloaded just now
    warnings: list[str] = field(default_factory=list)  # what GitHub refused, while the rest was done

    @property
    def name(self) -> str:
        names = {"skipped": self.skipped, "dry-run": self.dry_run, "capped": self.capped, "written": self.writes}
        return next((name for name, holds in names.items() if holds), "unchanged")


@dataclass
class Writer:
    space: Workspace
    issue: Issue
    outcome: LookResult
    failure: GitHubError | None = None  # of something optional: the caller raises it once the rest is done
    newer_comments: tuple[Comment, ...] = ()  # posted or changed since the issue was read, as of our last write

    @contextmanager
    def optional(self, what: str) -> Iterator[None]:
        """A failure that may pass, or a missing permission, still fails the job, but only at its end."""
        try:
            yield
        except MovedError:
            raise
        except UnavailableError as error:
            self.failure = error
        except RefusedError as error:
            if isinstance(error, ForbiddenError) and error.permission:
                self.failure = self.failure or error
            else:
                self.outcome.warnings.append(f"Could not {what}: {error}.")

    def apply(self, writes: Iterable[Write]) -> None:
        wrote_before = len(self.outcome.writes)
        for write in writes:
            self._apply(write)
        posted = any(isinstance(write, PostComment) for write in self.outcome.writes[wrote_before:])
        if posted and not self.outcome.dry_run:
            # A worker that was given up for dead may have posted the same thing since we read the thread.
            for comment in surplus_comments(self._read_again(), self.space.login):
                apply_write(self.space.repo, self._number, DeleteComment(comment.id))

    @property
    def _number(self) -> int:
        return self.issue.number or 0

    def _apply(self, write: Write) -> None:
        match write:
            case Unasked(granted, otherwise):
                allowed = self.outcome.dry_run or may_reply_unasked(self.space, self._number)
                self.outcome.capped = not allowed
                for each in granted if allowed else otherwise:
                    self._apply(each)
            case PostAnswer(command_id, parts, asked):
                texts = [part if isinstance(part, str) else self._propose(part) for part in parts]
                self._post(answer_body(command_id, texts, asked))
            case PostComment(body):
                self._post(body)
            case Revise():
                self._revise(write)
            case React():
                self._react(write)
            case EditComment() | DeleteComment():
                self._call(write)
            case _:
                with self.optional(str(write)):
                    self._call(write)

    def _call(self, write: Call) -> bool:
        """False where its subject has gone."""
        made = self.outcome.dry_run or apply_write(self.space.repo, self._number, write)
        self.outcome.writes += [write] if made else []
        return made

    def _post(self, body: str) -> int:
        """Returns the comment's id."""
        if self.outcome.dry_run:
            self.outcome.writes.append(PostComment(body))
            return 0
        try:
            posted = post_comment(self.space.repo, self._number, body)
        except UnavailableError:  # GitHub may have done it all the same
            known = {comment.id for comment in self.issue.comments}
            ours = (each for each in self._read_again() if each.author == self.space.login and each.id not in known)
            if not (found := next((each for each in ours if each.body.split() == body.split()), None)):
                raise
            posted = found
        if posted.author != self.space.login:
            # We would not know this comment for ours, and would post it again on every event.
            apply_write(self.space.repo, self._number, DeleteComment(posted.id))
            raise OtherLoginError(str(posted.author), self.space.login)
        self.outcome.writes.append(PostComment(body))
        return posted.id

    def _revise(self, write: Revise) -> None:
        """Even a reply that is posted afresh is edited first: if we are cut off, either copy is then up to date."""
        old, edit = write.current, EditComment(write.current.id, write.body)
        if self.outcome.dry_run:
            self.outcome.writes += [PostComment(write.body), DeleteComment(old.id)] if write.afresh else [edit]
            return
        # GitHub has no conditional write, so this is as close as we can look.
        if self.space.repo.comment_body(old.id) != old.body or not apply_write(self.space.repo, self._number, edit):
            return
        if not write.afresh:
            self.outcome.writes.append(edit)
            self._read_again()
            return
        new = self._post(write.body)
        untouched = (self.space.repo.comment_body(old.id) or "").split() == write.body.split()
        if not (untouched and self._call(DeleteComment(old.id))):
            self._call(DeleteComment(new))

    def _react(self, write: React) -> None:
        if write.comment_id and self.failure:
            return  # the command stays pending, for the next try
        countersign = [React(COUNTERSIGN, write.comment_id)] if self.space.login == ACTIONS_LOGIN else []
        with self.optional(str(write)):
            for each in (write, *countersign):
                self._call_until_answered(each)

    def _call_until_answered(self, write: React) -> bool:
        for seconds in RECEIPT_PAUSES:
            with suppress(UnavailableError):
                return self._call(write)
            time.sleep(seconds)
        return self._call(write)

    def _propose(self, proposal: OpenPullRequest) -> str:
        try:
            number = 0 if self.outcome.dry_run else propose_file(self.space.repo, proposal)
        except RefusedError:
            return proposal.if_refused
        self.outcome.writes.append(proposal)
        return f"#{number} {proposal.if_opened}"

    def _read_again(self) -> tuple[Comment, ...]:
        self.newer_comments = self.space.repo.comments(self._number, since=self.issue.updated_at)
        return self.newer_comments
