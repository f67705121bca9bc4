"""Which labels an issue should have, and how to get there without undoing what a person did."""

from collections.abc import Callable, Iterable, Sequence

from bot.diagnose.diagnosis import Diagnosis
from bot.history.twins import FixedTwin, TwinVerdict
from bot.report.thread import LabelEvent
from bot.triage.config import Component, Config, LabelNames


def label_styles(names: LabelNames) -> dict[str, tuple[str, str]]:
    """The colour and description with which each of our labels is created."""
    return {
        names.crash: ("b60205", "The report holds a crash"),
        names.known: ("0e8a16", "The crash has a known or suspected cause"),
        names.regression: ("d93f0b", "A known crash, on a version that has its fix"),
        names.unmatched: ("fbca04", "No known cause explains the crash"),
        names.needs_info: ("d4c5f9", "A question waits for the reporter's answer"),
        names.worked_before: ("e99695", "The report names a version that did not crash"),
        names.digest: ("5319e7", "The weekly digest of unexplained crashes"),
    }


def wanted_labels(diagnosis: Diagnosis, config: Config, component: Component | None = None) -> tuple[str, ...]:
    report, cause, names = diagnosis.report, diagnosis.primary_cause, config.labels
    if report.primary is None and cause is None:
        return ()
    status = names.unmatched
    if cause and cause.explains:
        status = names.regression if cause.is_regression else names.known
    labels = [names.crash, status, *(cause.rule.labels if cause else ())]
    labels += [names.worked_before] if report.worked_before else []
    return tuple(dict.fromkeys(labels + ([component.label] if component else [])))


def with_fix(labels: Sequence[str], fixed: FixedTwin | None, names: LabelNames) -> tuple[str, ...]:
    """A fixed twin counts as a rule with a fix."""
    if fixed is None:
        return tuple(labels)
    status = names.regression if fixed.verdict is TwinVerdict.REGRESSION else names.known
    labels = labels or (names.crash, status)  # a maintainer has said which crash it is
    return tuple(status if label in (names.unmatched, names.known) else label for label in labels)


def label_changes(
    wanted: Iterable[str], present: Iterable[str], events: Sequence[LabelEvent], is_ours: Callable[[LabelEvent], bool]
) -> tuple[list[str], list[str]]:
    """The labels to add and to remove. GitHub compares names without regard to case."""
    wanted_by_key = {name.casefold(): name for name in wanted}
    present_by_key = {name.casefold(): name for name in present}
    last = {event.label.casefold(): event for event in events}
    last_by_others = {event.label.casefold(): event for event in events if not is_ours(event)}
    refused = {key for key, event in last_by_others.items() if not event.added}
    ours = {key for key, event in last.items() if event.added and is_ours(event)}
    return (
        [name for key, name in wanted_by_key.items() if key not in present_by_key and key not in refused],
        [name for key, name in present_by_key.items() if key not in wanted_by_key and key in ours],
    )
