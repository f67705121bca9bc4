"""Finds `/triage` commands in a comment. Who may give them, and what they do, is decided elsewhere."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum

from bot.text.quoting import quote

MAX_COMMANDS_PER_COMMENT = 5
TOPICS = ("trace", "symbols", "versions")
_COMMAND = re.compile(r"/triage(?:\s+(?P<verb>\S+)(?P<argument>.*))?\s*$", re.IGNORECASE)
_CODE_SPAN = re.compile(r"`+[^`]+`+")
_ISSUE = re.compile(r"#?(?P<number>\d{1,9})|https?://[^/\s]+/(?P<repo>[\w.-]+/[\w.-]+)/issues/(?P<linked>\d{1,9})\S*")


class Verb(StrEnum):
    LOOK = ""
    EXPLAIN = "explain"
    WRONG = "wrong"
    AS = "as"
    SAME = "same"
    LEARN = "learn"
    ASK = "ask"
    IGNORE = "ignore"
    HELP = "help"


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    argument: str = ""  # a rule id, an issue's number, a topic, or the text to learn


@dataclass(frozen=True, slots=True)
class Mistake:
    answer: str


def parse_commands(body: str, repo: str = "") -> tuple[Command | Mistake, ...]:
    if "/triage" not in body.lower():
        return ()
    lines = re.split(r"\r\n?|\n", body.removeprefix("\ufeff"))
    found = [(index, match) for index in _plain_lines(lines) if (match := _COMMAND.match(lines[index].strip()))]
    ends = [index for index, _ in found[1:]] + [len(lines)]
    commands = (
        _parse(match["verb"] or "", (match["argument"] or "").strip(), lines[index + 1 : end], repo)
        for (index, match), end in zip(found[:MAX_COMMANDS_PER_COMMENT], ends, strict=False)
    )
    return tuple(dict.fromkeys(commands))


def _plain_lines(lines: list[str]) -> Iterator[int]:
    """The lines of paragraphs, so not of code or HTML. One in a quote or a list still has its `>` or bullet."""
    from markdown_it import MarkdownIt  # slow to import, and few comments get here

    for token in MarkdownIt("commonmark").disable("inline").parse("\n".join(lines)):
        if token.type == "inline" and token.map:
            paragraph = "\n".join(lines[slice(*token.map)])
            without_spans = _CODE_SPAN.sub(lambda span: "`" + "\n`" * span[0].count("\n"), paragraph)
            yield from (i for i, line in enumerate(without_spans.split("\n"), token.map[0]) if not line.startswith("`"))


def _parse(word: str, argument: str, following: list[str], repo: str) -> Command | Mistake:
    try:
        verb = Verb(word.lower().rstrip(".:,!"))
    except ValueError:
        return _unknown("command", word, [verb for verb in Verb if verb], "/triage ")
    first = next(iter(argument.split()), "").strip("`.,").lower()
    match verb:
        case Verb.LEARN:
            return Command(verb, "\n".join([argument, *following]).strip())
        case Verb.AS if not first:
            return Mistake("`/triage as` needs the id of a rule. `/triage explain` lists the nearest ones.")
        case Verb.AS | Verb.WRONG:
            return Command(verb, first)
        case Verb.SAME:
            return _parse_same(first, repo)
        case Verb.ASK if first and first not in TOPICS:
            return _unknown("topic", first, list(TOPICS), "/triage ask ")
    return Command(verb, first if verb is Verb.ASK else "")


def _parse_same(reference: str, repo: str) -> Command | Mistake:
    found = _ISSUE.fullmatch(reference)
    if not found or (found["repo"] and found["repo"] != repo.lower()):
        return Mistake("`/triage same` needs an issue of this repository, as in `/triage same #123`.")
    return Command(Verb.SAME, str(int(found["number"] or found["linked"])))


def _unknown(kind: str, word: str, known: list[str], prefix: str) -> Mistake:
    close = get_close_matches(word.lower()[:40], known, n=1, cutoff=0.5)
    hint = f"Did you mean `{prefix}{close[0]}`?" if close else "`/triage help` lists them."
    return Mistake(f"There is no {kind} {quote(word, limit=40)}. {hint}")
