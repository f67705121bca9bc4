"""What the bot would say about issues, without writing anything. Imports none of the server's stack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.rule import Certainty
from bot.github.payloads import PayloadError, parse_issue_json
from bot.history.cases import Case
from bot.history.records import make_record
from bot.report.markers import is_digest
from bot.report.reading import Report, read_thread
from bot.report.thread import Issue
from bot.service.scan.analysis import Analysis, MatchedRule
from bot.service.scan.parallel import map_batches
from bot.source.model import NO_PROVENANCE
from bot.triage.config import Config
from bot.triage.labels import wanted_labels, with_fix
from bot.triage.reply.body import Reply
from bot.triage.reply.compose import compose_reply
from bot.triage.routing import route

if TYPE_CHECKING:
    from bot.history.past import Past
    from bot.source.repository import Source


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
class Analyst:
    """Answers as for an issue that was just opened, and that no maintainer has commented on."""

    knowledge: Knowledge
    config: Config
    source: "Source | None" = None

    def analyze(self, issue: Issue, report: Report | None = None) -> Analysis:
        """Without the earlier issues."""
        report = report or read_thread(issue)
        diagnosis, provenance, reply, labels = (
            diagnose(report, self.knowledge),
            NO_PROVENANCE,
            Reply(),
            tuple[str, ...](),
        )
        is_answerable = not issue.is_pull_request and not is_digest(issue)
        if is_answerable and (report.crashes or diagnosis.causes):
            if self.source:
                provenance = self.source.inquire(report, before=issue.created_at, repo=issue.repo)
            reply = compose_reply(diagnosis, hold_back=self.config.hold_back)
            reply = reply.with_source(provenance, issue.repo_url, diagnosis.primary_cause)
            labels = wanted_labels(diagnosis, self.config, route(report, self.config.components, provenance.origin))
        case = Case.of(make_record(issue, report), origin=provenance.origin.path if provenance.origin else "")
        if self.source:
            case = replace(case, issue=case.issue.closed_by(self.source.closing_commits().get(case.issue.number)))
        return Analysis(
            case=case,
            is_answerable=is_answerable,
            matches=tuple(map(MatchedRule.of, diagnosis.causes)),
            versions={runtime: named[0] for runtime, named in report.versions.items() if named},
            environment=report.environment.as_json() if report.crashes else {},
            labels=labels,
            reply=reply,
            provenance=provenance.beside(diagnosis.primary_cause),
        )

    def scan(self, issues: Iterable[Entry], jobs: int = 1) -> Iterator[Analysis | Unreadable]:
        """In input order. Each issue's past is the issues before it in the input."""
        from bot.store.index.replay import open_replay  # `analyze` never gets here

        with open_replay(self.source) as replay:
            for result in map_batches(self.attempt, issues, jobs):
                if isinstance(result, Analysis) and result.is_answerable:
                    result = self._with_past(result, replay.past_of(result.case)) if result.crashes else result
                    replay.remember(result.case)
                yield result

    def _with_past(self, analysis: Analysis, past: "Past") -> Analysis:
        match = analysis.match_of(0)
        found = past.recall(analysis.case, symptom=bool(match and match.certainty is Certainty.SYMPTOM))
        reply = analysis.reply.with_past(found, has_fix=bool(match and match.verdict))
        return replace(
            analysis,
            reply=reply,
            labels=with_fix(analysis.labels, reply.fixed, self.config.labels),
            seen_before=found.seen_before if reply.fingerprint else (),
            similar=tuple(past.similar_numbers(analysis.case)),
        )

    def attempt(self, entries: Iterable[Entry]) -> list[Analysis | Unreadable]:
        """All are read before any is answered, which keeps each stage's automata in the processor's cache."""
        readings = [each if isinstance(each, Unreadable) else _read(each) for each in entries]
        return [each if isinstance(each, Unreadable) else self._answer(*each) for each in readings]

    def _answer(self, place: str, issue: Issue, report: Report) -> Analysis | Unreadable:
        try:
            return self.analyze(issue, report)
        except Exception as error:  # one failing issue never stops a batch
            return Unreadable.by_bug(place, error)


def _read(entry: Issue | RawIssue) -> tuple[str, Issue, Report] | Unreadable:
    place = entry.place if isinstance(entry, RawIssue) else f"issue {entry.number}"
    try:
        issue = parse_issue_json(entry.json) if isinstance(entry, RawIssue) else entry
        return place, issue, read_thread(issue)
    except PayloadError as error:
        return Unreadable(place, str(error))
    except Exception as error:
        return Unreadable.by_bug(place, error)
