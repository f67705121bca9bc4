"""The units of work that the queue holds. They carry ids, never a payload: a worker reads the rest afresh."""

import time
from dataclasses import dataclass, field
from enum import StrEnum


class Kind(StrEnum):
    ISSUE = "issue"  # look at this issue again
    RULES = "rules"  # a push may have changed the repository's rules
    BACKFILL = "backfill"  # a few more pages of the repository's past
    CLONE = "clone"  # fetch its git history ahead of the first crash
    INSTALLATION = "installation"  # its list of repositories may have changed
    UNINSTALL = "uninstall"
    SWEEP = "sweep"  # hourly: of everything, of one installation, or of one repository


@dataclass(frozen=True, slots=True)
class Job:
    """Stored as JSON, and read by later releases: a new field needs a default."""

    kind: Kind
    origin: str = ""  # the delivery or the sweep that led to it
    installation: int | None = None
    repo_id: int | None = None
    repo: str = ""
    number: int | None = None
    by_event: bool = False  # a person did something, as against a sweep or a bot
    received_at: float = field(default_factory=time.time)
    round: int = 0  # how often it was queued again, for whatever reason
    failures: int = 0
    losses: int = 0  # how often it ended without a result: its workers died, or it ran out of time
    delivery: str = ""  # GitHub's id, for the logs

    @property
    def subject(self) -> str:
        """Jobs with one subject run one at a time."""
        return ":".join(str(part) for part in (self.kind, self.installation, self.repo_id, self.number) if part)

    @property
    def id(self) -> str:
        """A second job with the same id is dropped."""
        return f"{self.origin}:{self.subject}:{self.round}"
