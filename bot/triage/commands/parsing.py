"""Finds `/triage` commands in a comment. Who may give them is decided elsewhere."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.text.markdown import blocks, plain_lines
from bot.text.pattern import Groups, Pattern
from bot.triage.commands.command import Command, Mistake, Verb, no_such
from bot.triage.commands.handler import Words
from bot.triage.commands.verbs import HANDLERS

MAX_COMMANDS_PER_COMMENT = 5
_COMMAND = Pattern(r"(?i)/triage(?: +(?P<verb>\S+) *(?P<rest>.*))?")
_ADDRESS = Pattern(r"(?:#|https?://[^/\s]+/(?P<repo>\S+)/issues/)(?P<number>\d{1,9})(?:[:,.]? +(?P<rest>.*)|[:,.]?)")
_LINE_WITH_COMMAND = Pattern(r"(?im)(?:^|\r)[\pZ\t\x{feff}]*/triage(?:[\pZ\s]|$)", by_character=True)


def may_hold_command(body: str) -> bool:
    """Without parsing any Markdown."""
    return _LINE_WITH_COMMAND.search(body) is not None


def parse_commands(body: str, repo: str = "") -> tuple[Command | Mistake, ...]:
    return tuple(dict.fromkeys(_parse(word, words) for word, words in _commands_in(body, repo)))


def parse_addressed_commands(body: str, repo: str) -> Iterator[tuple[int | None, Command | Mistake]]:
    """Each with the number of the issue that it is about, as in `/triage learn #1204 ...`."""
    for word, words in _commands_in(body, repo):
        if word.startswith("#"):
            word, words = "", replace(words, line=word)
        if (address := _ADDRESS.fullmatch(words.line)) and address["repo"].lower() in ("", repo.lower()):
            yield int(address["number"]), _parse(word, replace(words, line=address["rest"]))
        else:
            yield None, _parse(word, words)


def _commands_in(body: str, repo: str) -> Iterator[tuple[str, Words]]:
    if not may_hold_command(body):
        return
    lines = body.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    found = list(islice(_command_lines(lines), MAX_COMMANDS_PER_COMMENT + 1))
    ends = [index for index, _ in found[1:]] + [len(lines)]
    for (index, match), end in zip(found[:MAX_COMMANDS_PER_COMMENT], ends, strict=False):
        yield match["verb"], Words(match["rest"], "\n".join(lines[index + 1 : end]), repo)


def _command_lines(lines: list[str]) -> Iterator[tuple[int, Groups]]:
    """A line that opens a list item still has its bullet here, and so is no command."""
    for block in blocks("\n".join(lines)):
        if block.is_own_words and may_hold_command(block.text):
            for index in (block.line + offset for offset in plain_lines(block.text)):
                if match := _COMMAND.fullmatch(lines[index].replace("\u00a0", " ").replace("\t", " ").strip()):
                    yield index, match


def _parse(word: str, words: Words) -> Command | Mistake:
    try:
        verb = Verb(word.lower().rstrip(".:,!"))
    except ValueError:
        return no_such("command", word[:40], filter(None, Verb), "/triage", "`/triage help` lists them.")
    return HANDLERS[verb].parse(words)
