"""`/triage fixed`."""

from dataclasses import replace

from bot.history.outcomes import Fix
from bot.report.decisions import Decisions
from bot.text.pattern import Pattern
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.handler import Handler, Lookup, Words

_FIX = Pattern(
    r"#(?P<pull>\d{1,9})|https?://[^/\s]+/(?P<repo>[\w.-]+/[\w.-]+)/"
    r"(?:pull/(?P<linked>\d{1,9})|commit/(?P<sha>[0-9a-f]{7,40}))\S*"
    r"|(?P<named>[0-9a-f]{7,40}|b\d{1,9}|v?\d{1,9}(?:\.\d{1,9}){1,3}(?:[.-]?(?:a|b|rc|post)\d{1,4})?)"
)


class Fixed(Handler):
    verb = Verb.FIXED
    usage = "<#PR, commit or version>"
    does = "records the fix of this crash, for this issue and its twins"
    steers = True

    def parse(self, words: Words) -> Command | Mistake:
        found = _FIX.fullmatch(words.after("in", "by").first)
        if not found or found["repo"] not in ("", words.repo.lower()):
            return Mistake(
                "`/triage fixed` needs a pull request of this repository, a commit or a version, "
                "as in `/triage fixed #430` or `/triage fixed 1.2.0`."
            )
        pull = found["pull"] or found["linked"]
        return Command(self.verb, f"#{int(pull)}" if pull else found["sha"] or found["named"])

    def check(self, command: Command, lookup: Lookup) -> Command | Mistake:
        fix = Fix.stated(command.argument)
        if fix.commit and lookup.lacks_commit(fix.commit):
            return Mistake(f"This repository has no commit `{fix.commit}`.")
        if fix.pull is not None and not (merged := lookup.is_merged(fix.pull)):
            fault = "is not one" if merged is None else "has not been merged"
            return Mistake(f"`/triage fixed` needs a merged pull request, and {fix.pull} {fault}.")
        return command

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, fixed=command.argument)
