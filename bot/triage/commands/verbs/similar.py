"""`/triage similar`."""

from bot.text.links import issue_link
from bot.text.quoting import quote
from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk, Handler
from bot.triage.reply.earlier import how_it_ended

LEAST_SHARE = 0.15  # of what the report scores against itself: less than in the digest, as somebody has asked


class Similar(Handler):
    verb = Verb.SIMILAR
    does = "lists similar reports, with how each ended"

    def answer(self, command: Command, desk: Desk) -> Answer:
        listed = "\n".join(
            f"- {issue_link(each.number, each.url)} {quote(each.title, limit=100)}: {how_it_ended(each)}"
            for each in desk.similar_reports(LEAST_SHARE)
        )
        text = f"Similar reports, the closest first:\n\n{listed}" if listed else "No similar report was found."
        yield text + ("" if desk.index_is_complete() else "\n\nThe index does not hold all past issues yet.")
