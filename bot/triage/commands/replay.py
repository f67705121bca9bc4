"""Replays maintainers' commands, in order, into their decisions."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.report.decisions import EVERYTHING, LINKS, Decisions, tag
from bot.report.markers import Marker
from bot.report.thread import Comment
from bot.text.quoting import quote
from bot.triage.commands.parsing import Command, Mistake, Verb


@dataclass(frozen=True, slots=True)
class Order:
    """A comment with commands, from someone who may give them."""

    comment: Comment
    commands: tuple[Command | Mistake, ...]
    pending: bool  # recent, and not acknowledged yet

    def has(self, *verbs: Verb) -> bool:
        return any(isinstance(command, Command) and command.verb in verbs for command in self.commands)


def told_in(reply: Marker) -> list[str]:
    """The ids of the rules in a reply, and LINKS if it has any."""
    return [*reply.values("rules"), *([LINKS] if reply.values("seen") else [])]


def check_rule_id(command: Command, known: Collection[str]) -> Command | Mistake:
    if command.argument in known:
        return command
    close = get_close_matches(command.argument[:100], known, n=1, cutoff=0.5)
    hint = f"Did you mean `/triage {command.verb} {close[0]}`?" if close else _NO_RULE_HINTS[command.verb]
    return Mistake(f"There is no rule {quote(command.argument, limit=100)} here. {hint}")


_NO_RULE_HINTS = {
    Verb.AS: "`/triage explain` lists the nearest ones.",
    Verb.WRONG: "`/triage wrong`, alone on its line, withdraws the cause in the reply.",
}


def replay(orders: Iterable[Order], reply: Marker | None) -> Decisions:
    decisions = Decisions()
    for order in orders:
        for command in order.commands:
            if isinstance(command, Command):
                decisions = _apply(decisions, command, order, reply)
    return decisions


def _apply(before: Decisions, command: Command, order: Order, reply: Marker | None) -> Decisions:
    match command.verb:
        case Verb.LOOK:
            return replace(before, ignored=False, whole_thread=True)
        case Verb.IGNORE:
            return replace(before, ignored=True)
        case Verb.LEARN:
            return replace(before, taught=True)
        case Verb.SAME:
            return replace(before, same=tuple(dict.fromkeys((*before.same, int(command.argument)))))
        case Verb.AS:
            return replace(before, stated=command.argument, withdrawn=before.withdrawn - {tag(command.argument)})
        case Verb.WRONG if command.argument:
            return replace(before, withdrawn=before.withdrawn | {tag(command.argument)})
        case Verb.WRONG if before.stated and not before.withdraws(before.stated):
            return replace(before, withdrawn=before.withdrawn | {tag(before.stated)})
        case Verb.WRONG:
            target = _target(order, reply, before.withdrawn)
            targets = {**before.targets, order.comment.id: target}
            return replace(before, withdrawn=before.withdrawn | {target}, targets=targets)
    return before


def _target(order: Order, reply: Marker | None, withdrawn: Container[str]) -> str:
    """What a bare `wrong` referred to. Where that cannot be told, it is safer to withdraw too much."""
    if reply is None:
        return EVERYTHING
    for record in reply.values("wrong"):
        comment_id, _, target = record.partition(":")
        if comment_id == str(order.comment.id):
            return target
    shown = [*map(tag, reply.values("rules")), *([LINKS] if reply.values("seen") else [])]
    return next((target for target in shown if order.pending and target not in withdrawn), EVERYTHING)
