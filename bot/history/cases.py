"""All that the history needs of one issue, worked out apart from the history itself."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.history.earlier import Earlier
from bot.history.records import Record
from bot.history.similarity import words_of
from bot.report.reading import Report


@dataclass(frozen=True, slots=True)
class Case:
    """Plain values only: it crosses between processes."""

    repo: str
    issue: Earlier
    words: Mapping[str, float]
    report: Report | None = None  # None without a crash or a maintainer's word

    @classmethod
    def of(cls, record: Record, *, origin: str = "", in_full: bool = False) -> "Case":
        """An issue without a crash is known by its title alone, unless it is wanted `in_full`."""
        report = record.report
        words = words_of(report, record.title, origin=origin, brief=not (report.crashes or in_full))
        # A copy holds nothing that was worked out on demand.
        plain = replace(report) if record.is_crash_report or record.outcome.stated else None
        return cls(record.thread.repo if record.thread else "", record.summary, words, plain)

    @property
    def fingerprint(self) -> str | None:
        return self.report.crashes[0].fingerprint if self.report and self.report.crashes else None

    @property
    def fingerprints(self) -> dict[str, bool]:
        """Of every crash in the thread, with whether it is the issue's own: the reporter's primary one."""
        if self.report is None:
            return {}
        own = None if self.report.borrowed else self.fingerprint
        return {each.fingerprint: each.fingerprint == own for each in self.report.crashes if each.fingerprint}
