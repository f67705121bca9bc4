"""`/triage`."""

from dataclasses import replace

from bot.report.decisions import Decisions
from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk, Handler


class Look(Handler):
    verb = Verb.LOOK
    does = "looks at the whole thread now and replies; undoes `ignore`"
    steers = True

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, ignored=False, whole_thread=True)

    def answer(self, command: Command, desk: Desk) -> Answer:
        situation = desk.situation
        if situation.decisions.ignored:  # by a later command
            return
        if situation.reply or situation.reply_was_edited:
            yield from super().answer(command, desk)
        elif situation.diagnosis.report.primary is None:
            yield "No crash was found in this thread. `/triage ask` asks the reporter for a trace."
        elif situation.diagnosis.corrected:
            yield "The only known cause that matches was withdrawn here. `/triage as <id>` states a cause."
        elif cause := situation.diagnosis.primary_cause:
            yield f"The rule `{cause.rule.id}` matches, but the report rules out each of its steps, or has taken it."
        else:
            yield (
                "This crash matches no known cause, and no earlier issue has it. `/triage similar` lists reports like "
                "it, `/triage explain` shows what was read, and `/triage learn <workaround>` teaches the answer."
            )
