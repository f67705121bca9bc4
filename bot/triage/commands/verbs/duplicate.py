"""`/triage duplicate`: the only way in which the bot closes an issue that is not its own."""

from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.handler import Answer, Desk
from bot.triage.commands.verbs.same import Same
from bot.triage.writes import CloseAsDuplicate


class Duplicate(Same):
    verb = Verb.DUPLICATE
    does = "does the same, and closes this issue as a duplicate of N"

    def answer(self, command: Command, desk: Desk) -> Answer:
        yield from super().answer(command, desk)
        issue, other = desk.situation.issue, desk.other_issue(int(command.argument))
        if not (other and other.id and other.number and issue.number):
            return
        linked = f"so #{other.number} was only marked as the same crash"
        if other.state_reason == "duplicate" and desk.original_of(other.number) == issue.number:
            yield Mistake(f"That issue is closed as a duplicate of this one, {linked}.")
        elif issue.state_reason != "duplicate":
            yield CloseAsDuplicate(other.id)
        elif (original := desk.original_of(issue.number)) not in (None, other.number):
            yield Mistake(
                f"This issue is already closed as a duplicate of #{original}, {linked}. "
                "To change what GitHub shows, reopen the issue and give the command again."
            )
