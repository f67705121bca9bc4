"""What costs a request to know, and so is asked only when it decides something."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Protocol

from bot.report.thread import LabelEvent, Reaction


class LabelState(Enum):
    MISSING = auto()
    USABLE = auto()
    UNUSABLE = auto()  # archived, or GitHub did not say


@dataclass(frozen=True, slots=True)
class Events:
    labels: tuple[tuple[datetime, LabelEvent], ...]  # oldest first
    ever_assigned: bool


class Facts(Protocol):
    index_remembers_a_reply: bool

    def our_reactions(self) -> Mapping[str, Reaction] | None:
        """Those to the issue under our login, by content. None where there are too many to tell."""

    def maintainer_has_commented(self) -> bool: ...

    def events(self) -> Events | None:
        """None where there are too many, or GitHub did not give them."""

    def label_state(self, name: str) -> LabelState: ...
