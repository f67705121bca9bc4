"""Asks GitHub, once each, for the facts that a plan wants."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.report.thread import Issue, Reaction
from bot.service.issue.applying import Writer
from bot.service.issue.roles import Maintainers
from bot.service.workspace import Workspace
from bot.triage.facts import Events, LabelState


@dataclass
class AskedFacts:
    space: Workspace
    issue: Issue
    maintainers: Maintainers
    writer: Writer
    index_remembers_a_reply: bool

    def our_reactions(self) -> Mapping[str, Reaction] | None:
        return self._reactions

    def maintainer_has_commented(self) -> bool:
        badged = {comment.author for comment in self.issue.comments if comment.by_member}
        # Among more people than can be looked up, assume that one is.
        return any(
            self.maintainers.include(each, badge=each in badged) is not False for each in self.issue.other_people
        )

    def events(self) -> Events | None:
        return self._events

    def label_state(self, name: str) -> LabelState:
        with self.writer.optional(f"read the label {name}"):
            return self.space.repo.label_state(name)
        return LabelState.UNUSABLE

    @cached_property
    def _reactions(self) -> Mapping[str, Reaction] | None:
        return self.space.repo.reactions_to_issue(self.issue.number or 0, by=self.space.login)

    @cached_property
    def _events(self) -> Events | None:
        with self.writer.optional("read the issue's events"):
            return self.space.repo.events(self.issue.number or 0)
        return None
