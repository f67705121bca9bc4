"""`/triage ignore`."""

from dataclasses import replace

from bot.report.decisions import Decisions
from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk, Handler


class Ignore(Handler):
    verb = Verb.IGNORE
    does = "removes the reply and the bot's labels, and stays away"
    steers = True

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, ignored=True)

    def answer(self, command: Command, desk: Desk) -> Answer:
        if desk.situation.reply_was_edited:
            yield "A person has edited the reply, so it stays."
