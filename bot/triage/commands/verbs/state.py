"""`/triage as`."""

from dataclasses import replace

from bot.report.decisions import Decisions, tag
from bot.triage.commands.command import Command, Mistake, Verb, no_such
from bot.triage.commands.handler import Handler, Lookup, Words

_HINT = "`/triage explain` lists the nearest ones."


class StateCause(Handler):
    verb = Verb.AS
    usage = "<id>"
    does = "states a cause that was missed"
    steers = True

    def parse(self, words: Words) -> Command | Mistake:
        if not words.first:
            return Mistake(f"`/triage as` needs the id of a rule. {_HINT}")
        return Command(self.verb, words.first)

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        if command.argument in lookup.rule_ids():
            return command
        return no_such("rule", command.argument, lookup.rule_ids(), "/triage as", _HINT)

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, stated=command.argument, withdrawn=before.withdrawn - {tag(command.argument)})
