"""What the digest knows of each report."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from bot.diagnose.diagnosis import Diagnosis
from bot.diagnose.rules.rule import Certainty
from bot.extract import Crash
from bot.history.earlier import Earlier
from bot.history.records import Record
from bot.history.twins import FixedTwin
from bot.report.markers import read_marker
from bot.report.reading import Report
from bot.report.runtimes import is_operating_system
from bot.report.thread import Comment
from bot.report.versions.worked_before import WorkedBefore
from bot.text.pattern import Pattern
from bot.triage.config import Config, Mode
from bot.triage.reply.compose import compose_reply

_KEPT_CHARACTERS = 2000
_COMMAND_LINE = Pattern(r"(?im)^[\pZ\t\x{feff}]*/triage(?:[\pZ\t][^\n]*|\r)?$", by_character=True)


class Explanation(Enum):
    CAUSE = auto()  # or a twin's fix
    NEXT_STEP = auto()
    UNEXPLAINED = auto()  # also where a rule knows the error, but not its cause


@dataclass(frozen=True, slots=True)
class DigestEntry:
    """Small enough to hold for a repository's whole history."""

    issue: Earlier
    created_at: datetime
    crash: Crash | None  # the primary one, without its frames and log
    same: tuple[int, ...]
    # These are filled in only for open reports and as far back as the trend goes,
    explanation: Explanation | None = None
    rule: str | None = None
    is_regression: bool = False  # by its rule
    corrected: tuple[str, ...] = ()
    # and these only for the period.
    twin: FixedTwin | None = None  # one that was fixed before this was reported
    version: tuple[str, str] | None = None  # a runtime and its number
    worked_before: WorkedBefore | None = None
    unsaid: str | None = None  # why the reporter was not told its rule's advice
    answered: bool = False  # by a maintainer

    @classmethod
    def of(cls, record: Record, created_at: datetime) -> "DigestEntry":
        if crash := record.report.primary:
            crash = replace(crash, message=crash.message[:_KEPT_CHARACTERS], frames=(), context="", excerpt="")
        return cls(record.summary, created_at, crash, record.decisions.same)

    @property
    def number(self) -> int:
        return self.issue.number

    @property
    def fingerprint(self) -> str | None:
        return self.crash.fingerprint if self.crash else None

    @property
    def is_open(self) -> bool:
        return self.issue.state != "closed"

    @property
    def needs_a_person(self) -> bool:
        """A next step is no answer yet, and nor is a cause that the reporter was not told."""
        return self.explanation is not Explanation.CAUSE or self.unsaid is not None


def with_diagnosis(entry: DigestEntry, diagnosis: Diagnosis) -> DigestEntry:
    cause, explanation = diagnosis.primary_cause, Explanation.UNEXPLAINED
    if cause and cause.rule.certainty is not Certainty.UNKNOWN:
        explanation = Explanation.CAUSE if cause.explains else Explanation.NEXT_STEP
    return replace(
        entry,
        explanation=explanation,
        rule=cause.rule.id if cause else None,
        is_regression=cause is not None and cause.is_regression,
        corrected=diagnosis.corrected,
    )


def with_details(entry: DigestEntry, record: Record, unsaid: str | None) -> DigestEntry:
    return replace(entry, version=_version(record.report), worked_before=record.report.worked_before, unsaid=unsaid)


def why_unsaid(record: Record, diagnosis: Diagnosis, config: Config, muted: Container[str]) -> str | None:
    """On an issue that the bot never labelled, as in a file, it counts as having said what it would say."""
    cause, comments = diagnosis.primary_cause, record.thread.comments if record.thread else ()
    markers = (read_marker(each.body) for each in comments if each.by_bot)  # a backfill leaves `told` empty
    told = {*record.told, *(rule for marker in markers if marker for rule in marker.values("rules"))}
    if cause is None or cause.rule.id in told:
        return None
    reply = compose_reply(diagnosis, record.decisions, hold_back=config.hold_back, told=told, muted=muted)
    if reason := reply.held_back.get(0):
        return reason
    if config.mode is Mode.LABELS:
        return "the mode is labels"
    ours = {name.casefold() for name in (config.labels.known, config.labels.regression, config.labels.unmatched)}
    was_labelled = record.thread and any(name.casefold() in ours for name in record.thread.labels)
    return "the bot only labelled it" if was_labelled else None


def is_answered(record: Record, has_role: Callable[[str], bool] | None, most_lookups: int) -> bool:
    """Without `has_role`, GitHub's badge stands in. A row of the first schema does not know what was written."""
    people, by_member = record.commenters, record.member_commented
    if issue := record.thread:
        said = replace(issue, comments=tuple(each for each in issue.comments if _says_something(each)))
        people = said.other_people
        by_member = any(each.by_member and not issue.is_reporters(each) for each in said.comments)
    return any(map(has_role, people[:most_lookups])) if has_role else by_member


def _says_something(comment: Comment) -> bool:
    return not comment.by_bot and bool(_COMMAND_LINE.remove(comment.body).strip())


def _version(report: Report) -> tuple[str, str] | None:
    """The tracker's own runtime goes first."""
    names = (name for name in (report.project, *report.runtimes, *report.versions) if name)
    # Without what follows a `+`: a commit or a platform would make each report's version another.
    named = ((name, each.partition("+")[0]) for name in names for each in report.versions.get(name, ()))
    return next((each for each in named if not is_operating_system(each[0])), None)
