"""What a verb's module provides, and what it can consult."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Protocol

from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.documents import Problem
from bot.history.earlier import Earlier
from bot.history.records import Record
from bot.report.decisions import Decisions
from bot.report.thread import Comment, Issue
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.writes import CloseAsDuplicate, OpenPullRequest

if TYPE_CHECKING:
    from bot.triage.situation import Situation

Result = str | Mistake | OpenPullRequest | CloseAsDuplicate
Answer = Iterator[Result]


@dataclass(frozen=True, slots=True)
class Words:
    """What follows a verb."""

    line: str
    below: str  # up to the next command
    repo: str

    @property
    def first(self) -> str:
        return next(iter(self.line.split()), "").strip("`.,").lower()

    def after(self, *fillers: str) -> "Words":
        """Without the "of" of `/triage duplicate of #12`."""
        return replace(self, line="".join(self.line.split(maxsplit=1)[1:])) if self.first in fillers else self


class Lookup(Protocol):
    """Answers on demand, as some answers cost a request."""

    def rule_ids(self) -> Collection[str]: ...
    def withdrawable_ids(self) -> Collection[str]: ...
    def question_names(self) -> Collection[str]: ...
    def lacks_commit(self, sha: str) -> bool: ...
    def is_merged(self, number: int) -> bool | None:
        """None for what is no pull request."""

    def other_issue(self, number: int) -> Issue | None:
        """None for this issue itself, a pull request, or one that is gone."""


class Desk(Lookup, Protocol):
    """All that an answer can draw on."""

    @property
    def situation(self) -> "Situation": ...
    @property
    def comment(self) -> Comment:
        """The one that gives the command."""

    def knowledge(self) -> Knowledge: ...
    def problems(self) -> Sequence[Problem]: ...
    def unread_attachments(self) -> Sequence[str]: ...
    def other_reports(self) -> Iterable[Record]: ...
    def index_is_complete(self) -> bool: ...
    def similar_reports(self, least_share: float) -> Sequence[Earlier]: ...
    def original_of(self, number: int) -> int | None:
        """The issue that this one was closed as a duplicate of, where that can be told."""

    def author_may_write(self) -> bool: ...


class Handler:
    verb: ClassVar[Verb]
    usage: ClassVar[str] = ""  # what may follow the verb
    does: ClassVar[str]
    steers: ClassVar[bool] = False  # it changes the reply or the labels, so it belongs in the issue's own thread

    def parse(self, words: Words) -> Command | Mistake:
        return Command(self.verb)

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        return command

    def decide(self, before: Decisions, command: Command) -> Decisions:
        """Replayed on every pass."""
        return before

    def answer(self, command: Command, desk: Desk) -> Answer:
        """Once, after the reply and the labels are written."""
        if self.steers and desk.situation.decisions.ignored:
            yield "This issue is ignored. `/triage` undoes that."
        elif self.steers and desk.situation.reply_was_edited:
            yield "A person has edited the reply, so it stays as it is. Delete it, and `/triage` writes a new one."
