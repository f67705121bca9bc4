"""What maintainers have decided about an issue."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

EVERYTHING, LINKS = "all", "links"


@dataclass(frozen=True, slots=True)
class Decisions:
    ignored: bool = False
    whole_thread: bool = False  # someone asked for other people's crashes too
    taught: bool = False
    stated: str | None = None
    same: tuple[int, ...] = ()
    withdrawn: frozenset[str] = frozenset()  # tags of rules, EVERYTHING or LINKS
    # What each comment withdrew, by its id, with "." between several. The reply's marker keeps it.
    targets: Mapping[int, str] = field(default_factory=dict)
    fixed: str | None = None  # the pull request, commit or version that a maintainer named as the fix

    def withdraws(self, rule_id: str) -> bool:
        return tag(rule_id) in self.withdrawn or (EVERYTHING in self.withdrawn and rule_id != self.stated)


NO_DECISIONS = Decisions()


def tag(name: str) -> str:
    """A short stand-in, so that a withdrawn rule's name leaves the reply altogether."""
    return hashlib.sha256(name.encode()).hexdigest()[:10]
