"""Carries out a list of writes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.github.errors import OtherLoginError, RefusedError
from bot.github.writing import apply_write, propose_file
from bot.report.markers import surplus_comments
from bot.service.workspace import Workspace
from bot.store.allowance import claim_reply
from bot.triage.commands.answers import answer_body
from bot.triage.writes import Call, DeleteComment, OpenPullRequest, PostAnswer, PostComment, Unasked, Write


@dataclass
class LookResult:
    writes: list[Call | OpenPullRequest] = field(default_factory=list)  # made, or in a dry run only planned
    dry_run: bool = False
    skipped: str | None = None
    capped: bool = False
    look_again: bool = False  # an attachment could not be downloaded just now
    warnings: list[str] = field(default_factory=list)  # what GitHub refused, while the rest was done

    @property
    def name(self) -> str:
        names = {"skipped": self.skipped, "dry-run": self.dry_run, "capped": self.capped, "written": self.writes}
        return next((name for name, holds in names.items() if holds), "unchanged")


def apply_writes(space: Workspace, number: int, writes: Iterable[Write], outcome: LookResult) -> None:
    calls = list(_calls(space, number, writes, outcome))
    outcome.writes += calls
    if outcome.dry_run:
        return
    for write in calls:
        posted = apply_write(space.repo, number, write)
        if posted and posted.author != space.login:
            apply_write(space.repo, number, DeleteComment(posted.id))
            raise OtherLoginError(str(posted.author), space.login)
    if any(isinstance(write, PostComment) for write in calls):
        for comment in surplus_comments(space.repo.comments(number), space.login):
            apply_write(space.repo, number, DeleteComment(comment.id))


def _calls(space: Workspace, number: int, writes: Iterable[Write], outcome: LookResult) -> Iterator[Call]:
    for write in writes:
        if isinstance(write, Unasked):
            limit = space.settings.hourly_replies
            outcome.capped = not (outcome.dry_run or claim_reply(space.engine, space.repo.id, number, limit))
            yield from _calls(space, number, write.otherwise if outcome.capped else write.granted, outcome)
        elif isinstance(write, PostAnswer):
            texts = [part if isinstance(part, str) else _propose(space, part) for part in write.parts]
            yield PostComment(answer_body(write.command_id, texts))
        else:
            yield write


def _propose(space: Workspace, proposal: OpenPullRequest) -> str:
    try:
        return f"#{propose_file(space.repo, proposal)} {proposal.if_opened}"
    except RefusedError:
        return proposal.if_refused
