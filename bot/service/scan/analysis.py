"""What the bot would do with one issue, and its JSON form."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.diagnose.diagnosis import Cause
from bot.diagnose.matching.conditions import frame_name
from bot.diagnose.rules.rule import Certainty
from bot.diagnose.rules.verdict import Verdict
from bot.extract import Crash
from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.source.model import NO_PROVENANCE, Provenance
from bot.triage.reply.body import Reply


@dataclass(frozen=True, slots=True)
class MatchedRule:
    """A cause without its whole rule."""

    id: str
    crash: int
    certainty: Certainty
    verdict: Verdict | None
    evidence: tuple[str, ...]

    @classmethod
    def of(cls, cause: Cause) -> "MatchedRule":
        verdict = cause.fix.verdict if cause.fix else None
        return cls(cause.rule.id, cause.crash, cause.rule.certainty, verdict, cause.match.evidence)


@dataclass(frozen=True, slots=True)
class Analysis:
    """Plain values only: it crosses between processes."""

    case: Case
    is_answerable: bool  # no pull request or digest
    matches: tuple[MatchedRule, ...]
    versions: dict[str, str]
    environment: dict[str, str | list[str]]
    labels: tuple[str, ...]
    reply: Reply
    provenance: Provenance = NO_PROVENANCE
    seen_before: tuple[int, ...] = ()
    similar: tuple[int, ...] = ()

    @property
    def issue(self) -> Earlier:
        return self.case.issue

    @property
    def repo(self) -> str:
        return self.case.repo

    @property
    def title(self) -> str:
        return self.issue.title

    @property
    def url(self) -> str | None:
        return self.issue.url

    @property
    def created_at(self) -> datetime | None:
        return self.issue.created_at

    @property
    def crashes(self) -> tuple[Crash, ...]:
        return self.case.report.crashes if self.case.report else ()

    def match_of(self, crash: int) -> MatchedRule | None:
        return next((match for match in self.matches if match.crash == crash), None)

    def as_json(self) -> dict[str, Any]:
        return {
            "number": self.issue.number or None,
            "repo": self.repo or None,
            "crashes": [_crash_as_json(crash) for crash in self.crashes],
            "matches": [
                {"id": m.id, "crash": m.crash, "certainty": m.certainty, "verdict": m.verdict, "evidence": m.evidence}
                for m in self.matches
            ],
            "versions": self.versions,
            "environment": self.environment,
            **self.provenance.as_json(),
            "seen_before": self.seen_before,
            "similar": self.similar,
            "outcome": self.issue.outcome.as_json(),
            "held_back": [{"crash": crash, "reason": reason} for crash, reason in sorted(self.reply.held_back.items())],
            "labels": self.labels,
            "comment": self.reply.body() if self.reply else None,
        }


def _crash_as_json(crash: Crash) -> dict[str, Any]:
    return {
        "format": crash.format,
        "type": crash.type,
        "message": crash.message,
        "culprit": frame_name(crash.culprit) if crash.culprit else None,
        "location": {"file": crash.location.file, "line": crash.location.line} if crash.location else None,
        "frames": [
            {"function": frame.function, "module": frame.module, "file": frame.file, "line": frame.line}
            for frame in crash.frames
        ],
        "fingerprint": crash.fingerprint,
        "by_reporter": crash.by_reporter,
    }
