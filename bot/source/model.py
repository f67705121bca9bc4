"""What the history says about a report. Plain values: they cross between processes."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from bot.diagnose.diagnosis import Cause


@dataclass(frozen=True, slots=True)
class Commit:
    sha: str
    time: datetime  # when it was committed
    subject: str = ""  # without the pull request's number
    pull: int | None = None
    closes: tuple[int, ...] = ()  # the issues that it says it fixes
    authored: int = field(default=0, compare=False)  # a Unix time, which a cherry-pick keeps


@dataclass(frozen=True, slots=True)
class Release:
    tag: str
    commit: str
    time: datetime


@dataclass(frozen=True, slots=True)
class Origin:
    """The line that raised a crash, as it stood in the reporter's revision."""

    path: str
    line: int
    commit: str


class Sign(StrEnum):
    """What was seen in the history."""

    NAME_ADDED = "name-added"  # a later commit adds the name that the error misses
    NAME_DROPPED = "name-dropped"  # a later commit stops using it
    ERROR_QUOTED = "error-quoted"  # a later commit's message quotes the error
    LINE_CHANGED = "line-changed"  # a later commit changes the line that failed
    NAME_INTRODUCED = "name-introduced"  # a recent commit began to use the name
    NAME_REMOVED = "name-removed"  # a recent commit took the name away
    YOUNG_LINE = "young-line"  # a line of the trace is days old
    IN_RANGE = "in-range"  # a line of the trace came after the version that worked
    ONLY_CHANGE = "only-change"  # one commit lies between the version that worked and the one that fails
    BISECTED = "bisected"  # the reporter names the first bad commit


_FIXES = frozenset({Sign.NAME_ADDED, Sign.NAME_DROPPED, Sign.ERROR_QUOTED, Sign.LINE_CHANGED})


@dataclass(frozen=True, slots=True)
class Lead:
    sign: Sign
    commit: Commit
    release: str | None = None  # the first that has the commit
    place: Origin | None = None  # the line that the sign is about
    name: str = ""  # the name that it is about, or the version that worked
    age_in_days: int = 0  # of the commit, when the report was made
    tags_releases: bool = True  # if the repository does not, no release is no proof of anything

    @property
    def kind(self) -> str:
        return "fixed" if self.sign in _FIXES else "suspect"

    @property
    def is_news(self) -> bool:
        """To the reporter."""
        return self.sign is not Sign.BISECTED


@dataclass(frozen=True, slots=True)
class Provenance:
    origin: Origin | None = None
    owners: tuple[str, ...] = ()
    leads: tuple[Lead, ...] = ()

    def beside(self, cause: Cause | None) -> "Provenance":
        """A known cause leaves no suspect but the one that the reporter names."""
        if not (cause and cause.explains):
            return self
        return replace(self, leads=tuple(each for each in self.leads if each.kind == "fixed" or not each.is_news))

    def as_json(self) -> dict[str, Any]:
        origin = self.origin
        return {
            "origin": {"path": origin.path, "line": origin.line, "commit": origin.commit} if origin else None,
            "owners": list(self.owners),
            "leads": [
                {"kind": lead.kind, "commit": lead.commit.sha, "pull": lead.commit.pull, "release": lead.release}
                for lead in self.leads
            ],
        }


NO_PROVENANCE = Provenance()
