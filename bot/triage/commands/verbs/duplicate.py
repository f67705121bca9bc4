"""`/triage duplicate`: the only way in which the bot closes an issue that is not its own."""

from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk
from bot.triage.commands.verbs.same import Same
from bot.triage.writes import CloseAsDuplicate


class Duplicate(Same):
    verb = Verb.DUPLICATE
    does = "does the same, and closes this issue as a duplicate of N"

    def answer(self, command: Command, desk: Desk) -> Answer:
        yield from super().answer(command, desk)
        other = desk.other_issue(int(command.argument))
        if other and other.id and desk.situation.issue.state_reason != "duplicate":
            yield CloseAsDuplicate(other.id)
