import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.text.harmless import harmless

PIECES = [
    "`",
    "``",
    "```",
    "~~~",
    "\n",
    "\n\n",
    " ",
    "    ",
    "@user",
    "_",
    "\\",
    "<!--",
    "<details>",
    "&#64;",
    "- ",
    "a",
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Set `X=1`, **then** see [this](https://example.org/@a).", None),
        ("1. One\n2. Two\n\n```sh\npip install a@b <c>\n```", None),
        ("Ask _@name_ or @acme/team, not me@example.org.", "Ask _`@name`_ or `@acme/team`, not me@example.org."),
        ("Hidden <!-- from here", "Hidden \\<!-- from here"),
        ("Run\n~~~\nthis", "Run\n\n```\nthis\n```"),
        ("> their words\n\nMine.", "Mine."),
    ],
)
def test_rewriting(text, expected):
    assert harmless(text) == (expected or text)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_it_pings_nobody_and_swallows_nothing(text):
    tokens = MarkdownIt("commonmark").parse(f"{harmless(text)}\n\nfooter")
    inline = [child for token in tokens for child in token.children or ()]
    assert (tokens[-2].content, tokens[-2].level) == ("footer", 1)
    assert not any(token.type.startswith("html") for token in tokens + inline)
    assert not any(re.search(r"(?<![a-z0-9])@[a-z]", token.content) for token in inline if token.type == "text")
