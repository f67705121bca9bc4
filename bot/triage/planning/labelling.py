"""Which labels are added and removed."""

from collections.abc import Iterator

from bot.report.thread import LabelEvent
from bot.triage.commands.command import Verb
from bot.triage.facts import Facts, LabelState
from bot.triage.labels import label_changes, label_styles
from bot.triage.planning.sent_away import was_sent_away
from bot.triage.situation import STEERING, Situation
from bot.triage.writes import (
    AddLabels,
    CreateLabel,
    RemoveLabel,
    Write,
)


def plan_labels(situation: Situation, facts: Facts) -> Iterator[Write]:
    present, styles = situation.issue.labels, label_styles(situation.config.labels)
    own = {name.casefold() for name in styles}
    present_keys = {name.casefold() for name in present}
    wanted = _labels_to_have(situation, present_keys)
    if wanted is None or {name.casefold() for name in wanted} == present_keys:
        return
    if not wanted and own.isdisjoint(present_keys) and not situation.decisions.ignored:
        return  # an ordinary issue with its template's labels: not worth a request

    if not (events := facts.events()):
        return
    history = [event for _, event in events.labels]
    if situation.asked(Verb.ASK):  # whoever took the label off meant an earlier question
        needs_info = situation.config.labels.needs_info.casefold()
        history = [each for each in history if each.added or each.label.casefold() != needs_info]
    add, remove = label_changes(wanted, present, history, situation.is_ours)
    if _may_undo_a_command(situation, facts, add, [event for event in history if situation.is_ours(event)]):
        return
    yield from _add_labels(situation, facts, add)
    # Ours go last: while one is left, a pass that was cut off looks again.
    yield from map(RemoveLabel, sorted(remove, key=lambda name: name.casefold() in own))


def label_the_question(situation: Situation, facts: Facts) -> Iterator[Write]:
    """With the reply that first puts it, since that reply may be capped. Later passes find it in the marker."""
    name = situation.config.labels.needs_info
    if situation.reply.asked and name not in situation.labels and (events := facts.events()):
        history = [event for _, event in events.labels]
        add, _ = label_changes([name], situation.issue.labels, history, situation.is_ours)
        yield from _add_labels(situation, facts, add)


def _add_labels(situation: Situation, facts: Facts, add: list[str]) -> Iterator[Write]:
    styles = label_styles(situation.config.labels)
    states = {name: facts.label_state(name) for name in add}
    created = [name for name in add if states[name] is LabelState.MISSING and name in styles]
    yield from (CreateLabel(name, *styles[name]) for name in created)
    if names := tuple(name for name in add if states[name] is LabelState.USABLE or name in created):
        yield AddLabels(names)


def _may_undo_a_command(situation: Situation, facts: Facts, add: list[str], ours: list[LabelEvent]) -> bool:
    """A deleted `wrong` or `ignore` leaves this trace where no marker can keep it: labels that we took off, or none."""
    taken_off = {event.label.casefold() for event in ours if not event.added}
    if any(name.casefold() in taken_off for name in add):
        return was_sent_away(situation, facts) or (situation.reply_was_edited and not situation.asked(*STEERING))
    return bool(add) and not ours and was_sent_away(situation, facts)


def _labels_to_have(situation: Situation, present_keys: set[str]) -> tuple[str, ...] | None:
    """None to leave them as they are."""
    if situation.decisions.ignored:
        return ()
    names, wanted = situation.config.labels, situation.labels
    if situation.attachment_failed and names.crash.casefold() in present_keys:
        if situation.decisions.withdrawn:
            return wanted or (names.crash, names.unmatched)
        if not wanted or names.unmatched in wanted:
            return None
    return wanted
