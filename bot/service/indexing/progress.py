"""Where a backfill has got to, and how much of the API quota it may use."""

import time
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from bot.extract import EXTRACTOR_VERSION
from bot.github.errors import RateLimitedError
from bot.github.paging import Cursor
from bot.service.workspace import Workspace

RESERVED_QUOTA = 0.2  # left for answering new issues


@dataclass(frozen=True, slots=True)
class Progress:
    """Saved after every step. Times in text are as GitHub spells them."""

    started_at: float
    extractor: int = EXTRACTOR_VERSION
    phase: Literal["comments", "issues", "closers", "done"] = "issues"
    page: str | None = None  # the address of the page of issues that is next; None for the first
    finished: tuple[int, ...] = ()  # the issues of that page that are indexed
    staged_since: str | None = None  # every comment updated from then on is staged
    staging_since: str = ""  # what that will be when the phase "comments" ends
    cursor: Cursor = field(default_factory=Cursor)  # in the list of comments
    has_closers: bool = True  # GraphQL has not failed
    comments: int = 0  # roughly, for showing progress: pages overlap a little
    issues: int = 0

    def dumped(self) -> str:
        return _PROGRESS.dump_json(self).decode()


_PROGRESS = TypeAdapter(Progress)


def saved_progress(space: Workspace) -> Progress | None:
    """None also for an older extractor's, whose work has to be done again."""
    progress = _PROGRESS.validate_json(space.state.backfill) if space.state.backfill else None
    return progress if progress and progress.extractor == EXTRACTOR_VERSION else None


def respect_quota(space: Workspace) -> None:
    quota = space.repo.transport.quota
    if quota and quota.remaining <= quota.limit * RESERVED_QUOTA and (wait := quota.resets_at - time.time()) > 0:
        raise QuotaReservedError("only the reserved fifth of the API quota is left", 0, wait + 1)


class QuotaReservedError(RateLimitedError):
    """Our own limit: it stops the backfill, and nothing else."""
