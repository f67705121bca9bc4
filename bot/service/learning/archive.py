"""A history's crash reports and answers, kept on disk between finding the recurring crashes and drafting for them."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import SEEK_END
from typing import IO

from bot.history.earlier import Earlier
from bot.report.reading import Report
from bot.service.scan.analysis import Analysis


@dataclass(frozen=True, slots=True)
class ArchivedIssue:
    repo: str
    issue: Earlier
    report: Report | None
    answer: str  # the text of the comment that solved it


@dataclass
class Archive:
    """`file` is a temporary one that nothing else writes to."""

    file: IO[bytes]
    _offsets: dict[tuple[str, int], int] = field(default_factory=dict)

    def add(self, analysis: Analysis, answer: str) -> None:
        if analysis.is_answerable and analysis.issue.number and (analysis.crashes or analysis.issue.is_solved):
            self._offsets[analysis.repo.lower(), analysis.issue.number] = self.file.seek(0, SEEK_END)
            pickle.dump(ArchivedIssue(analysis.repo, analysis.issue, analysis.case.report, answer), self.file)

    def get(self, repo: str, number: int) -> ArchivedIssue:
        self.file.seek(self._offsets[repo.lower(), number])
        found: ArchivedIssue = pickle.load(self.file)
        return found

    def __iter__(self) -> Iterator[ArchivedIssue]:
        return (self.get(*key) for key in sorted(self._offsets))
