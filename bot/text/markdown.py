"""The structure of an issue or a comment: what its author says, and what is only code, quoted or hidden."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from bot.text.pattern import Pattern

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_INLINE = 2000  # characters of a paragraph: the parser is quadratic in unclosed HTML
_QUOTING_TAG = Pattern(r"(?i)<(?P<closing>/?)(?:blockquote|pre|code|q)[\s>]")
_LINE_TAG = "\ue000"


class BlockKind(Enum):
    PARAGRAPH = auto()
    ITEM = auto()  # a paragraph in a list
    HEADING = auto()
    CODE = auto()
    QUOTE = auto()
    HTML = auto()  # comments too


@dataclass(frozen=True, slots=True)
class Block:
    kind: BlockKind
    text: str  # without its fence, bullet, `#` or `>`
    line: int  # where it starts, from 0
    language: str = ""  # of a fence
    bullet: str = ""  # of the list item that it opens, such as "-" or "2."

    @property
    def is_own_words(self) -> bool:
        return self.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM, BlockKind.HEADING)


def blocks(text: str, *, html: bool = True) -> Iterator[Block]:
    """Code spans and inline HTML are left in the text: parsing those is slow on hostile input."""
    in_html_quote, around, bullet = 0, list[str](), ""
    for token in _block_parser(html).parse(text):
        if token.nesting:
            around = [*around, token.tag] if token.nesting > 0 else around[:-1]
            bullet = token.info + token.markup if token.type == "list_item_open" else bullet
        elif token.map and token.content:
            kind = BlockKind.QUOTE if in_html_quote or "blockquote" in around else _kind(token.type, around)
            yield Block(kind, token.content, token.map[0], token.info.strip(), bullet)
            bullet = ""
            if token.type == "html_block":
                in_html_quote = _quote_depth(token.content, in_html_quote)


def own_words(text: str) -> str:
    """Paragraphs, list items and headings."""
    return "\n".join(each.text for each in blocks(text) if each.is_own_words)


def spans(paragraph: str, *, html: bool = True) -> list["Token"]:
    """Text, code, escapes, line breaks and HTML. Emphasis and links stay text."""
    return _inline_parser(html).parseInline(paragraph)[0].children or []


def plain_lines(paragraph: str) -> list[int]:
    """The lines that start outside code spans, hidden text and quoting tags. Of a long paragraph, only the first."""
    if len(paragraph) > MAX_INLINE:
        return [0]
    # Tokens have no position, so each line carries its number through the parser.
    lines = paragraph.replace(_LINE_TAG, "").split("\n")
    depth, plain = 0, list[int]()
    for span in spans("\n".join(f"{_LINE_TAG}{number}{_LINE_TAG}{line}" for number, line in enumerate(lines))):
        if span.type == "html_inline":
            depth = _quote_depth(span.content, depth)
        elif span.type == "text" and not depth:
            plain += map(int, span.content.split(_LINE_TAG)[1::2])
    return plain


def _quote_depth(html: str, depth: int) -> int:
    return max(depth + sum(-1 if tag["closing"] else 1 for tag in _QUOTING_TAG.find_all(html)), 0)


def _kind(token_type: str, around: list[str]) -> BlockKind:
    if token_type != "inline":
        return BlockKind.HTML if token_type == "html_block" else BlockKind.CODE
    return BlockKind.HEADING if around[-1] != "p" else BlockKind.ITEM if "li" in around else BlockKind.PARAGRAPH


@cache
def _block_parser(html: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and many commands never get here

    return MarkdownIt("commonmark", {"html": html}).disable(["inline", "reference"])


@cache
def _inline_parser(html: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["backticks", "escape", "newline", "html_inline"]
    return MarkdownIt("zero", {"html": html}).enable(rules).disable("text_join")
