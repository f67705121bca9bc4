"""`/triage same`."""

from dataclasses import replace

from bot.report.decisions import Decisions
from bot.text.pattern import Pattern
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.handler import Handler, Lookup, Words

_ISSUE = Pattern(r"#?(?P<number>\d{1,9})|https?://[^/\s]+/(?P<repo>[\w.-]+/[\w.-]+)/issues/(?P<linked>\d{1,9})\S*")


class Same(Handler):
    verb = Verb.SAME
    usage = "#N"
    does = "says that this is the crash of issue N, and brings its cause and fix along"
    steers = True

    def parse(self, words: Words) -> Command | Mistake:
        found = _ISSUE.fullmatch(words.after("as", "of").first)
        if not found or found["repo"] not in ("", words.repo.lower()):
            name = f"/triage {self.verb}"
            return Mistake(f"`{name}` needs an issue of this repository, as in `{name} #123`.")
        return Command(self.verb, str(int(found["number"] or found["linked"])))

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        if lookup.other_issue(int(command.argument)):
            return command
        return Mistake(
            f"`/triage {self.verb}` needs another issue of this repository, and {command.argument} is not one."
        )

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, same=tuple(dict.fromkeys((*before.same, int(command.argument)))))
