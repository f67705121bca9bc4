"""Gives each of a report's crashes its cause."""

from dataclasses import dataclass

from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, Match
from bot.diagnose.rules.rule import Certainty, Rule
from bot.diagnose.rules.verdict import FixStatus, Verdict, judge_fix
from bot.report.decisions import NO_DECISIONS, Decisions
from bot.report.reading import Report
from bot.report.runtimes import known_runtimes, runtime_id
from bot.report.versions.finding import find_versions


@dataclass(frozen=True, slots=True)
class Cause:
    crash: int  # an index into the report's crashes; 0 also for a cause where no crash was found
    match: Match
    fix: FixStatus | None
    stated: bool = False  # by a maintainer
    added: bool = False  # its rule is not a built-in one

    @property
    def rule(self) -> Rule:
        return self.match.rule

    @property
    def explains(self) -> bool:
        return self.rule.certainty.explains

    @property
    def is_regression(self) -> bool:
        return self.fix is not None and self.fix.verdict is Verdict.REGRESSION


@dataclass(frozen=True, slots=True)
class Diagnosis:
    report: Report
    causes: tuple[Cause, ...] = ()  # at most one per crash, in their order
    corrected: tuple[str, ...] = ()  # rules that matched, and that a maintainer withdrew or replaced

    @property
    def primary_cause(self) -> Cause | None:
        return next((cause for cause in self.causes if cause.crash == 0), None)


def diagnose(report: Report, knowledge: Knowledge, decisions: Decisions = NO_DECISIONS) -> Diagnosis:
    matched = (knowledge.best_match(Subject.of(report, crash)) for crash in report.crashes or [None])
    matches = {index: match for index, match in enumerate(matched) if match}
    corrected = []
    stated = knowledge.rules.get(decisions.stated or "")
    if stated and (0 not in matches or matches[0].rule.id != stated.id):
        corrected += [matches[0].rule.id] if 0 in matches else []
        matches[0] = Match(stated)
    corrected += [match.rule.id for match in matches.values() if decisions.withdraws(match.rule.id)]
    causes = (
        Cause(
            index,
            match,
            _judge_fix(match.rule, report, index),
            stated=index == 0 and stated is not None,
            added=knowledge.was_added(match.rule.id),
        )
        for index, match in sorted(matches.items())
        if match.rule.id not in corrected
    )
    return Diagnosis(report, tuple(causes), tuple(dict.fromkeys(corrected)))


def _judge_fix(rule: Rule, report: Report, crash: int) -> FixStatus | None:
    versions = report.versions
    if crash and not report.crashes[crash].by_reporter:
        versions = {}  # the reporter's versions say nothing about someone else's crash
    elif unlisted := tuple(name for name in rule.fixed_in if runtime_id(name) not in known_runtimes()):
        versions = {**find_versions(report.text, None, unlisted), **versions}
    return judge_fix(rule.fixed_in, versions, confirmed=rule.certainty is Certainty.CONFIRMED)
