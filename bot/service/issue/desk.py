"""What commands look up, from GitHub and the index."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.documents import Problem
from bot.github.changes import is_merged, lacks_commit
from bot.github.errors import GitHubError, GoneError
from bot.github.repository import Role
from bot.github.standings import read_standings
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

    def lacks_commit(self, sha: str) -> bool:
        return lacks_commit(self.space.repo, sha)

    def is_merged(self, number: int) -> bool | None:
        return is_merged(self.space.repo, number)

    def other_issue(self, number: int) -> Issue | None:
        try:
            found = None if number == self.issue.number else self.space.repo.issue(number)
        except GoneError:
            return None
        return found if found and not found.is_pull_request else None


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

    def similar_reports(self, least_share: float) -> Sequence[Earlier]:
        record = make_record(self.issue, self.situation.diagnosis.report)
        past = self.space.index.past(self.space.source)
        return past.similar(Case.of(record, in_full=True), least_share, later_too=True)

    def original_of(self, number: int) -> int | None:
        try:
            standing = read_standings(self.space.repo, [number]).get(number)
        except GitHubError:
            return self.space.index.past().issues([number])[0].outcome.duplicate_of
        return standing.duplicate_of if standing else None

    def author_may_write(self) -> bool:
        return self.space.repo.role(self.comment.author) >= Role.WRITE
