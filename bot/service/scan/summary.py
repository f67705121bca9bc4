"""What a scan adds up to: the figures that a maintainer can judge the bot by."""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any

from bot.digest.compiling import PLAIN_TYPES
from bot.service.scan.analyst import Analysis
from bot.text.quoting import shorten
from bot.triage.reply.body import Level

TOP = 10
_EXAMPLES = 5


class Answer(StrEnum):
    """The most that a crash report would have been told."""

    CAUSE = "a known cause"
    NEXT_STEP = "a next step"
    LINK = "a link to earlier reports"
    LABELS = "labels only"


def answer_to(analysis: Analysis) -> Answer | None:
    """None where the issue is no crash report."""
    reply = analysis.reply
    if not analysis.labels:
        return None
    if reply.rules:
        return Answer.CAUSE if reply.level is Level.CAUSE else Answer.NEXT_STEP
    return Answer.LINK if reply else Answer.LABELS


def error_line(crash: dict[str, Any]) -> str:
    """Plain text, for a terminal or a page."""
    kind, message = crash["type"], crash["message"][:2000].partition("\n")[0]
    text = (
        message
        if kind in message[:100] or (message and kind in PLAIN_TYPES)
        else ": ".join(filter(None, [kind, message]))
    )
    place = f"in {crash['culprit']}" if crash["culprit"] not in (None, "<module>") and len(text) < 60 else ""
    return shorten(" ".join(f"{text} {place}".split()) or "a stack trace", 200)


@dataclass(slots=True)
class UnexplainedGroup:
    repo: str
    error: str
    size: int = 0
    examples: list[tuple[int, str | None]] = field(default_factory=list)  # numbers and URLs


@dataclass
class ScanReport:
    """Grows with the fingerprints, not with the issues."""

    issues: int = 0
    unreadable: int = 0
    linked: int = 0  # whatever else their reply says
    answers: Counter[Answer] = field(default_factory=Counter)
    by_day: dict[date, Counter[Answer]] = field(default_factory=lambda: defaultdict(Counter))
    rules: Counter[str] = field(default_factory=Counter)
    repos: set[str] = field(default_factory=set)
    _groups: dict[tuple[str, str], UnexplainedGroup] = field(default_factory=dict)

    @property
    def crash_reports(self) -> int:
        return self.answers.total()

    @property
    def answered(self) -> int:
        return self.crash_reports - self.answers[Answer.LABELS]

    @property
    def largest_groups(self) -> list[UnexplainedGroup]:
        repeated = (group for group in self._groups.values() if group.size > 1)
        return heapq.nlargest(TOP, repeated, key=lambda group: group.size)

    def add(self, analysis: Analysis) -> None:
        self.issues += 1
        self.repos.add(analysis.repo.lower())
        if (answer := answer_to(analysis)) is None:
            return
        self.answers[answer] += 1
        self.linked += bool(analysis.reply.earlier)
        self.rules.update(analysis.reply.rules)
        if analysis.created_at:
            self.by_day[analysis.created_at.date()][answer] += 1
        crash = analysis.facts["crashes"][0]
        if crash["fingerprint"] and all(match["crash"] for match in analysis.facts["matches"]):
            key = (analysis.repo.lower(), crash["fingerprint"])
            if key not in self._groups:
                self._groups[key] = UnexplainedGroup(analysis.repo, error_line(crash))
            group = self._groups[key]
            group.size += 1
            if analysis.issue.number and len(group.examples) < _EXAMPLES:
                group.examples.append((analysis.issue.number, analysis.url))


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "0%"
