"""Replays maintainers' commands, in order, into their decisions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.report.decisions import EVERYTHING, LINKS, Decisions, tag
from bot.report.markers import Marker
from bot.report.thread import Comment
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.verbs import HANDLERS

_STATED_BY_HAND = "stated"  # as a target of `wrong`: the `fixed` that stood then, or else the `same`


@dataclass(frozen=True, slots=True)
class Order:
    """A comment with commands, from someone who may give them."""

    comment: Comment
    commands: tuple[Command | Mistake, ...]
    pending: bool  # recent, and not acknowledged yet
    saw: Marker | None = None  # the reply as its author saw it, where that is known

    def has(self, *verbs: Verb) -> bool:
        return any(isinstance(command, Command) and command.verb in verbs for command in self.commands)


def told_in(reply: Marker) -> list[str]:
    """The ids of the rules in a reply, and LINKS if it has any."""
    return [*reply.values("rules"), *([LINKS] if reply.values("seen") else [])]


def replay(orders: Iterable[Order], reply: Marker | None) -> Decisions:
    """What the reply's marker records as withdrawn holds, whatever has become of the comment that said so."""
    decisions, by_id = Decisions(), {order.comment.id: order for order in orders}
    records = (record.partition(":") for record in (reply.values("wrong") if reply else ()))
    recorded = {int(number): targets for number, _, targets in records if number.isdecimal() and len(number) < 20}
    for comment_id in sorted(by_id.keys() | recorded.keys()):
        for target in recorded[comment_id].split(".") if comment_id in recorded else ():
            decisions = _withdraw(decisions, comment_id, target)
        order = by_id.get(comment_id)
        for command in order.commands if order else ():
            if order and isinstance(command, Command):
                decisions = _apply(decisions, command, order, recorded.get(comment_id))
    return decisions


def _apply(before: Decisions, command: Command, order: Order, recorded: str | None) -> Decisions:
    if command.verb is not Verb.WRONG:
        return HANDLERS[command.verb].decide(before, command)
    if command.argument:
        return _withdraw(before, order.comment.id, tag(command.argument))
    if before.stated and not before.withdraws(before.stated):
        return _withdraw(before, order.comment.id, tag(before.stated))
    return before if recorded else _withdraw(before, order.comment.id, _first_shown(order.saw, before))


def _withdraw(before: Decisions, comment_id: int, target: str) -> Decisions:
    if target == _STATED_BY_HAND:
        before = replace(before, fixed=None) if before.fixed else replace(before, same=())
    targets = dict.fromkeys(filter(None, (*before.targets.get(comment_id, "").split("."), target)))
    return replace(
        before, withdrawn=before.withdrawn | {target}, targets={**before.targets, comment_id: ".".join(targets)}
    )


def _first_shown(reply: Marker | None, before: Decisions) -> str:
    """What a bare `wrong` referred to. Where that cannot be told, it is safer to withdraw too much."""
    if before.fixed or (reply and set(reply.numbers("fixed")) & set(before.same)):
        return _STATED_BY_HAND
    if reply is None:
        return EVERYTHING
    shown = [*([LINKS] if reply.values("fixed") else []), *map(tag, reply.values("rules"))]
    shown += [LINKS] if set(reply.numbers("seen")) - set(before.same) else []
    otherwise = _STATED_BY_HAND if before.same else EVERYTHING
    return next((target for target in shown if target not in before.withdrawn), otherwise)
