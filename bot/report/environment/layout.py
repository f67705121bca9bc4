"""Sorts a report's text into what was answered, said and pasted, without what its form supplied."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from bot.extract import Crash
from bot.extract.logs.clean import plain_characters
from bot.text.markdown import Block, BlockKind, blocks
from bot.text.pattern import Pattern

MAX_PARSED = 70_000  # characters, which is all of an issue's body; attached logs have no Markdown
_UNANSWERED = frozenset({"_no response_", "n/a", "none", "-"})
_COMMENT = Pattern(r"(?s)<!--.*?-->")
_PROMPT = Pattern(r"(?i)[(\[](?:e\.? ?g\b|for example|such as|if )[^()\[\]\n]*[)\]]")
_SHORTEST_MESSAGE = 12  # a shorter one, such as "Killed", is also part of other lines


@dataclass(frozen=True, slots=True)
class Layout:
    fields: Mapping[str, str]  # an issue form's headings, with their answers
    said: str  # the title, paragraphs and lists
    pasted: str  # code, logs and quotations


def lay_out(body: str, comments: str = "") -> Layout:
    """Each is parsed alone, so that a fence that the body leaves open does not swallow the comments."""
    first, later = _lay_out(body), _lay_out(comments)
    return Layout(first.fields, f"{first.said}\n{later.said}", f"{first.pasted}\n{later.pasted}") if comments else first


@lru_cache(maxsize=3)  # a report is read both as it was opened and with its comments
def _lay_out(text: str) -> Layout:
    text = plain_characters(text)
    answers: dict[str, list[str]] = {}
    answer: list[str] = []
    said, pasted = list[str](), list[str]()
    for block in blocks(text[:MAX_PARSED]):
        if block.kind is BlockKind.HEADING:
            answer = answers.setdefault(block.text.strip("*: "), [])
            pasted += [block.text] if "\n" in block.text else []  # a log that ends in a rule of dashes
        elif content := _filled_in(block):
            answer.append(content)
            (said if block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM) else pasted).append(content)
    fields = {heading: "\n".join(parts) for heading, parts in answers.items() if parts}
    return Layout(fields, "\n".join(said), "\n".join(pasted) + text[MAX_PARSED:])


def without_errors(text: str, crashes: Iterable[Crash]) -> str:
    """What an error names or suggests says nothing about the reporter's set-up."""
    lines = {line.strip() for crash in crashes for line in crash.message.split("\n")}
    for line in sorted(lines, key=lambda line: (-len(line), line))[:100]:
        if len(line) >= _SHORTEST_MESSAGE:
            text = text.replace(line, "…")
    return text


def _filled_in(block: Block) -> str:
    text = block.text.strip("\n")
    if block.kind is BlockKind.CODE:
        return text
    if text.startswith("[ ]") or text.lower() in _UNANSWERED:
        return ""
    text = _COMMENT.remove(text) if "<!--" in text else text
    text = _PROMPT.remove(text) if "(" in text or "[" in text else text
    return text.removeprefix("[x]").removeprefix("[X]").strip()
