"""What commands look up, from GitHub and the index."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.documents import Problem
from bot.github.errors import GoneError
from bot.github.repository import Role
from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.history.records import Record, make_record
from bot.report.thread import Comment, Issue
from bot.service.workspace import Workspace
from bot.triage.asking.requests import question_names
from bot.triage.reply.body import GIT_HISTORY
from bot.triage.situation import Situation


@dataclass(frozen=True)
class RepositoryLookup:
    space: Workspace
    issue: Issue

    def rule_ids(self) -> Collection[str]:
        return self.space.custom.knowledge.rules

    def withdrawable_ids(self) -> Collection[str]:
        return {*self.rule_ids(), GIT_HISTORY}

    def question_names(self) -> Collection[str]:
        return question_names(self.space.custom.config.questions)

    def is_pull_request(self, number: int) -> bool:
        return bool((found := self._find(number)) and found.is_pull_request)

    def other_issue(self, number: int) -> Issue | None:
        found = self._find(number)
        return found if found and not found.is_pull_request else None

    def _find(self, number: int) -> Issue | None:
        try:
            return None if number == self.issue.number else self.space.repo.issue(number)
        except GoneError:
            return None


@dataclass(frozen=True)
class RepositoryDesk(RepositoryLookup):
    situation: Situation
    comment: Comment
    unread: Sequence[str]

    def knowledge(self) -> Knowledge:
        return self.space.custom.knowledge

    def problems(self) -> Sequence[Problem]:
        return self.space.custom.problems

    def unread_attachments(self) -> Sequence[str]:
        return self.unread

    def other_reports(self) -> Iterator[Record]:
        return (record for record in self.space.index.records() if record.number != self.issue.number)

    def index_is_complete(self) -> bool:
        return self.space.state.index_is_complete

    def similar_reports(self) -> Sequence[Earlier]:
        record = make_record(self.issue, self.situation.diagnosis.report)
        return self.space.index.past(self.space.source).similar(Case.of(record, in_full=True))

    def author_may_write(self) -> bool:
        return self.space.repo.role(self.comment.author) >= Role.WRITE
