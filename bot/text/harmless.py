"""Rewrites a person's Markdown for the bot to repeat: it pings nobody, hides nothing and leaves nothing open."""

from collections.abc import Iterator
from itertools import pairwise

from bot.text.markdown import Block, BlockKind, blocks, spans
from bot.text.pattern import Groups, Pattern
from bot.text.quoting import fence, mask

_MENTION = Pattern(r"(?P<before>[A-Za-z0-9/]?)(?P<name>@[A-Za-z0-9][A-Za-z0-9-]*(?:/[A-Za-z0-9-]+)?)")
_MARKUP = Pattern(r"[`<\\]|~~~|&[#\w]+;")
_LANGUAGE = Pattern(r"[\w+-]*")


def harmless(markdown: str) -> str:
    """Quotations are dropped: they are someone else's words."""
    kept = [each for each in blocks(mask(markdown), html=False) if each.kind is not BlockKind.QUOTE]
    gaps = ("\n" if before.bullet and block.bullet else "\n\n" for before, block in pairwise(kept))
    return "".join(gap + _block(block) for gap, block in zip(["", *gaps], kept, strict=False))


def _block(block: Block) -> str:
    if block.kind is BlockKind.CODE:
        return fence(block.text.rstrip("\n"), (_LANGUAGE.fullmatch(block.language) or {}).get("all", ""))
    pieces = list(_pieces(block.text))
    # Two code spans that touch would make one run of backticks.
    text = "".join(" " * bool(n and pieces[n - 1][-1] == piece[0] == "`") + piece for n, piece in enumerate(pieces))
    return f"{block.bullet} {text}".strip()


def _pieces(paragraph: str) -> Iterator[str]:
    text = ""
    for span in spans(paragraph, html=False):
        if span.type == "code_inline":
            yield from _prose(text)
            text, room = "", " " * ("`" in span.content)
            yield span.markup + room + span.content + room + span.markup
        else:
            text += span.content if span.type.startswith("text") else " "
    yield from _prose(text)


def _prose(text: str) -> Iterator[str]:
    def set_apart(found: Groups) -> str:
        return found["all"] if found["before"] else f"\0`{found['name']}`\0"

    for position, part in enumerate(_MENTION.replace(text, set_apart).split("\0")):
        if part:
            yield part if position % 2 else _MARKUP.replace(part, lambda found: "\\" + found["all"])
