"""A reply's Markdown as HTML that is safe to put in a page."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from bot.report.markers import without_marker
from bot.text.pattern import Groups, Pattern

_NARROWEST_LINE = 24  # characters
_FOLD_START = Pattern(r"<details><summary>(?P<text>.*)</summary>")
_SMALL_PRINT = Pattern(r"<sub>(?P<text>.*)</sub>")
_ISSUE_NUMBER = Pattern(r"(?P<before>^|[\s(])#(?P<number>[0-9]{1,9})\b")


class _Renderer(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("https://", "http://"))


def reply_html(body: str, repo_url: str | None = None) -> Markup:
    """Raw HTML stays text, but for the paragraphs that we write as `<details>`, `</details>` and `<sub>`.

    With `repo_url`, `#12` is a link, as it is on GitHub.
    """
    parts, open_folds = [], 0
    env = {"repo_url": repo_url}
    for block in _blocks(_MARKDOWN.parse(without_marker(body))):
        text = block[1].content if block[0].type == "paragraph_open" else ""
        if found := _FOLD_START.fullmatch(text):
            open_folds += 1
            parts.append(f"<details><summary>{_MARKDOWN.renderInline(found['text'])}</summary>\n")
        elif text == "</details>" and open_folds:
            open_folds -= 1
            parts.append("</details>\n")
        elif found := _SMALL_PRINT.fullmatch(text):
            parts.append(f"<p><sub>{_MARKDOWN.renderInline(found['text'], env)}</sub></p>\n")
        else:
            parts.append(_MARKDOWN.renderer.render(block, _MARKDOWN.options, env))
    return Markup("".join(parts) + "</details>\n" * open_folds)


def code_html(code: str) -> Markup:
    return Markup("<code>{}</code>").format(Markup(" ").join(map(_in_one_piece, code.split(" "))))


def _in_one_piece(word: str) -> Markup:
    """A browser would end a line at any hyphen, and anywhere in a word that is wider than a phone."""
    if len(word) > _NARROWEST_LINE:
        return Markup('<span class="long">{}</span>').format(word)
    return Markup("<span>{}</span>").format(word) if "-" in word else escape(word)


def _code(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return str(code_html(tokens[index].content))


def _text(_renderer: object, tokens: Sequence[Token], index: int, _: object, env: Mapping[str, Any]) -> str:
    def link(found: Groups) -> str:
        url = escape(f"{env['repo_url']}/issues/{found['number']}")
        return f'{found["before"]}<a href="{url}">#{found["number"]}</a>'

    text = str(escape(tokens[index].content))
    is_linked = index > 0 and tokens[index - 1].type == "link_open"
    return _ISSUE_NUMBER.replace(text, link) if env.get("repo_url") and not is_linked else text


def _blocks(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each outermost block."""
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start:end]
            start = end


_MARKDOWN = _Renderer("commonmark", {"html": False}).disable("image")
_MARKDOWN.add_render_rule("code_inline", _code)
_MARKDOWN.add_render_rule("text", _text)
