"""Which labels an issue should have, and how to get there without undoing what a person did."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase

from bot.diagnose.diagnosis import Diagnosis
from bot.extract import Crash, Frame
from bot.report.thread import LabelEvent
from bot.triage.config import Component, Config, LabelNames


def label_styles(names: LabelNames) -> dict[str, tuple[str, str]]:
    """The colour and description with which each of our labels is created."""
    return {
        names.crash: ("b60205", "The report holds a crash"),
        names.known: ("0e8a16", "The crash has a known or suspected cause"),
        names.regression: ("d93f0b", "A known crash, on a version that has its fix"),
        names.unmatched: ("fbca04", "No known cause explains the crash"),
        names.digest: ("5319e7", "The weekly digest of unexplained crashes"),
    }


def wanted_labels(diagnosis: Diagnosis, config: Config) -> tuple[str, ...]:
    crash, cause, names = diagnosis.report.primary, diagnosis.primary_cause, config.labels
    if crash is None and cause is None:
        return ()
    status = names.unmatched
    if cause and cause.explains:
        status = names.regression if cause.is_regression else names.known
    component = _component(crash, config.components) if crash else None
    return tuple(dict.fromkeys(filter(None, (names.crash, status, *(cause.rule.labels if cause else ()), component))))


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


def _component(crash: Crash, components: Sequence[Component]) -> str | None:
    return next((each.label for frame in crash.frames for each in components if _holds(each, frame)), None)


def _holds(component: Component, frame: Frame) -> bool:
    # A reporter's checkout can be anywhere, so a path's glob may start at any folder.
    paths = ["/" + path.replace("\\", "/") for path in (frame.file, frame.module) if path]
    return any(fnmatchcase(path, _anywhere(glob)) for path in paths for glob in component.paths) or any(
        fnmatchcase(frame.function, glob) for glob in component.functions if frame.function
    )


def _anywhere(glob: str) -> str:
    return "*/" + glob.lstrip("/").replace("**/", "*") + ("*" if glob.endswith("/") else "")
