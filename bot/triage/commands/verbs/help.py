"""`/triage help`."""

from collections.abc import Iterable, Sequence

from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk, Handler


class Help(Handler):
    verb = Verb.HELP
    does = "shows this list"

    def __init__(self, others: Sequence[Handler]) -> None:
        self._listed = (*others, self)

    def answer(self, command: Command, desk: Desk) -> Answer:
        yield help_text(self._listed, desk.question_names())


def help_text(handlers: Iterable[Handler], questions: Iterable[str]) -> str:
    rows = (f"| `{f'/triage {each.verb} {each.usage}'.strip()}` | {each.does} |" for each in handlers)
    return (
        "People with the triage role or above can start a line with one of these:\n\n"
        "| Command | Does |\n|---|---|\n" + "\n".join(rows) + "\n\n"
        f"- `ask` knows {', '.join(f'`{name}`' for name in sorted(questions))}.\n"
        '- Before its workaround, `learn` takes `crash 2`, `matching "TEXT"` and `when os=windows`.\n'
        "- On the digest, `learn`, `explain` and `similar` take a report's number first: `/triage learn #1204 ...`."
    )
