"""The structure of an issue or a comment: what its author says, and what is only code, quoted or hidden."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from bot.text.pattern import Pattern

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_QUOTING_TAG = Pattern(r"(?i)<(?P<closing>/?)(?:blockquote|pre|code)[\s>]")


class Kind(Enum):
    PARAGRAPH = auto()
    ITEM = auto()  # a paragraph in a list
    HEADING = auto()
    CODE = auto()
    QUOTE = auto()
    HTML = auto()  # comments too


@dataclass(frozen=True, slots=True)
class Block:
    kind: Kind
    text: str  # without its fence, bullet, `#` or `>`
    line: int  # where it starts, from 0
    language: str = ""  # of a fence


def blocks(text: str) -> Iterator[Block]:
    """Code spans and inline HTML are left in the text: parsing those is slow on hostile input."""
    in_html_quote, around = 0, list[str]()
    for token in _parser("inline").parse(text):
        if token.nesting:
            around = [*around, token.tag] if token.nesting > 0 else around[:-1]
        elif token.map and token.content:
            kind = Kind.QUOTE if in_html_quote or "blockquote" in around else _kind(token.type, around)
            yield Block(kind, token.content, token.map[0], token.info.strip())
            if token.type == "html_block":
                tags = _QUOTING_TAG.find_all(token.content)
                in_html_quote = max(in_html_quote + sum(-1 if tag["closing"] else 1 for tag in tags), 0)


def own_words(text: str) -> str:
    """Paragraphs, list items and headings."""
    return "\n".join(each.text for each in blocks(text) if each.kind in (Kind.PARAGRAPH, Kind.ITEM, Kind.HEADING))


def _kind(token_type: str, around: list[str]) -> Kind:
    if token_type != "inline":
        return Kind.HTML if token_type == "html_block" else Kind.CODE
    return Kind.HEADING if around[-1] != "p" else Kind.ITEM if "li" in around else Kind.PARAGRAPH


@cache
def _parser(*without: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and many commands never get here

    return MarkdownIt("commonmark").disable(without)
