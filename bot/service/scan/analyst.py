"""What the bot would say about issues, without writing anything. Imports none of the server's stack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.diagnose.diagnosis import Diagnosis, diagnose
from bot.diagnose.matching.conditions import frame_name
from bot.diagnose.matching.knowledge import Knowledge
from bot.extract import Crash
from bot.github.payloads import PayloadError, parse_issue_json
from bot.history.earlier import Earlier, Memory
from bot.report.markers import is_digest
from bot.report.reading import Report, read_thread
from bot.report.thread import Issue
from bot.service.scan.parallel import map_in_processes
from bot.triage.config import Config
from bot.triage.labels import wanted_labels
from bot.triage.reply.body import Reply
from bot.triage.reply.compose import compose_reply


@dataclass(frozen=True, slots=True)
class RawIssue:
    """Not parsed yet, so that parsing is shared among the jobs too."""

    place: str  # such as "line 12"
    json: str


@dataclass(frozen=True, slots=True)
class Unreadable:
    place: str
    fault: str

    @classmethod
    def by_bug(cls, place: str, error: Exception) -> "Unreadable":
        return cls(place, f"a bug in dejacrash stopped its analysis ({error!r}); please report it")


Entry = Issue | RawIssue | Unreadable


@dataclass(frozen=True, slots=True)
class Analysis:
    """Plain values only: it crosses between processes."""

    issue: Earlier
    repo: str
    title: str
    url: str | None
    created_at: datetime | None
    facts: dict[str, Any]  # `number`, `crashes`, `matches` and `versions` of the JSON output
    labels: tuple[str, ...]
    reply: Reply

    def as_json(self) -> dict[str, Any]:
        return {
            **self.facts,
            "seen_before": [each.number for each in self.reply.earlier],
            "held_back": [{"crash": crash, "reason": reason} for crash, reason in sorted(self.reply.held_back.items())],
            "labels": list(self.labels),
            "comment": self.reply.body() if self.reply else None,
        }


@dataclass(frozen=True, slots=True)
class Analyst:
    """Answers as for an open issue that no maintainer has commented on."""

    knowledge: Knowledge
    config: Config

    def analyze(self, issue: Issue, report: Report | None = None) -> Analysis:
        diagnosis = diagnose(report or read_thread(issue), self.knowledge)
        answered = not issue.is_pull_request and not is_digest(issue)
        return Analysis(
            issue=Earlier.of(issue),
            repo=issue.repo,
            title=issue.title,
            url=issue.url,
            created_at=issue.created_at,
            facts={"number": issue.number, "repo": issue.repo or None, **_facts(diagnosis)},
            labels=wanted_labels(diagnosis, self.config) if answered else (),
            reply=compose_reply(diagnosis, hold_back=self.config.hold_back) if answered else Reply(),
        )

    def scan(self, issues: Iterable[Entry], jobs: int = 1) -> Iterator[Analysis | Unreadable]:
        """In input order. "Seen before" looks at the issues earlier in the input."""
        memory = Memory()
        for result in map_in_processes(self.attempt, issues, jobs):
            if isinstance(result, Analysis) and result.labels:
                earlier = memory.earlier(result.repo, result.reply.fingerprint, result.issue.number)
                if result.issue.number:
                    fingerprints = filter(None, (crash["fingerprint"] for crash in result.facts["crashes"]))
                    memory.remember(result.repo, fingerprints, result.issue)
                result = replace(result, reply=result.reply.linking(earlier))
            yield result

    def attempt(self, entry: Entry) -> Analysis | Unreadable:
        if isinstance(entry, Unreadable):
            return entry
        place = entry.place if isinstance(entry, RawIssue) else f"issue {entry.number}"
        try:
            return self.analyze(parse_issue_json(entry.json) if isinstance(entry, RawIssue) else entry)
        except PayloadError as error:
            return Unreadable(place, str(error))
        except Exception as error:  # one failing issue never stops a batch
            return Unreadable.by_bug(place, error)


def _facts(diagnosis: Diagnosis) -> dict[str, Any]:
    return {
        "crashes": [_crash_facts(crash) for crash in diagnosis.report.crashes],
        "matches": [
            {
                "id": cause.rule.id,
                "crash": cause.crash,
                "certainty": cause.rule.certainty.value,
                "verdict": cause.fix.verdict.value if cause.fix else None,
                "evidence": list(cause.match.evidence),
            }
            for cause in diagnosis.causes
        ],
        "versions": {runtime: named[0] for runtime, named in diagnosis.report.versions.items() if named},
    }


def _crash_facts(crash: Crash) -> dict[str, Any]:
    return {
        "format": crash.format,
        "type": crash.type,
        "message": crash.message,
        "culprit": frame_name(crash.culprit) if crash.culprit else None,
        "frames": [
            {"function": frame.function, "module": frame.module, "file": frame.file, "line": frame.line}
            for frame in crash.frames
        ],
        "fingerprint": crash.fingerprint,
        "by_reporter": crash.by_reporter,
    }
