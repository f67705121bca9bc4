"""A reply's Markdown as HTML that is safe to put in a page."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from bot.report.markers import without_marker

_FOLD_START = re.compile(r"<details><summary>([^\n]*)</summary>")
_SMALL_PRINT = re.compile(r"<sub>([^\n]*)</sub>")


class _Renderer(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("https://", "http://"))


_MARKDOWN = _Renderer("commonmark", {"html": False}).disable("image")


def reply_html(body: str) -> Markup:
    """Raw HTML stays text, but for the paragraphs that we write as `<details>`, `</details>` and `<sub>`."""
    parts, open_folds = [], 0
    for block in _blocks(_MARKDOWN.parse(without_marker(body))):
        text = block[1].content if block[0].type == "paragraph_open" else ""
        if found := _FOLD_START.fullmatch(text):
            open_folds += 1
            parts.append(f"<details><summary>{_MARKDOWN.renderInline(found[1])}</summary>\n")
        elif text == "</details>" and open_folds:
            open_folds -= 1
            parts.append("</details>\n")
        elif found := _SMALL_PRINT.fullmatch(text):
            parts.append(f"<p><sub>{_MARKDOWN.renderInline(found[1])}</sub></p>\n")
        else:
            parts.append(_MARKDOWN.renderer.render(block, _MARKDOWN.options, {}))
    return Markup("".join(parts) + "</details>\n" * open_folds)


def _blocks(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each outermost block."""
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start:end]
            start = end
