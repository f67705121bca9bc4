"""`/triage ask`."""

from collections.abc import Iterable

from bot.report.reading import Report
from bot.triage.asking.requests import best_request, request
from bot.triage.commands.command import Command, Mistake, Verb, no_such
from bot.triage.commands.handler import Answer, Desk, Handler, Lookup, Words
from bot.triage.config import Config


class Ask(Handler):
    verb = Verb.ASK
    usage = "[name]"
    does = "asks the reporter for what is missing, or one of the repository's own questions"

    def parse(self, words: Words) -> Command | Mistake:
        return Command(self.verb, words.first)

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        if not command.argument or command.argument in lookup.question_names():
            return command
        return no_such(
            "question", command.argument, lookup.question_names(), "/triage ask", "`/triage help` lists them."
        )

    def answer(self, command: Command, desk: Desk) -> Answer:
        report, questions = desk.situation.diagnosis.report, desk.situation.config.questions
        if name := command.argument or best_request(report, questions):
            yield request(name, report, questions)
        else:
            names = ", ".join(f"`{name}`" for name in sorted(desk.question_names()))
            yield f"The report shows all that the bot would ask for. To ask anyway, name one of {names}."


def asks_something(commands: Iterable[Command | Mistake], report: Report, config: Config) -> bool:
    asks = (each for each in commands if isinstance(each, Command) and each.verb is Verb.ASK)
    return any(each.argument or best_request(report, config.questions) for each in asks)
