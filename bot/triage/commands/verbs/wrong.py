"""`/triage wrong`. What it withdraws depends on the reply as it then stood, so replay.py decides that."""

from bot.triage.commands.command import Command, Mistake, Verb, no_such
from bot.triage.commands.handler import Answer, Desk, Handler, Lookup, Words


class Wrong(Handler):
    verb = Verb.WRONG
    usage = "[id]"
    does = "withdraws the cause from this issue for good"
    steers = True

    def parse(self, words: Words) -> Command | Mistake:
        return Command(self.verb, words.first)

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        if not command.argument or command.argument in lookup.withdrawable_ids():
            return command
        hint = "`/triage wrong`, alone on its line, withdraws the cause in the reply."
        return no_such("rule", command.argument, lookup.rule_ids(), "/triage wrong", hint)

    def answer(self, command: Command, desk: Desk) -> Answer:
        if not desk.situation.decisions.ignored:
            yield from super().answer(command, desk)
