import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.text.links import issue_link, source_link
from bot.text.quoting import quote

PIECES = ["`", "```", "~~~", "\n", "\r", "\n\n", " ", "    ", "@user", "#1", "</details>", "[a](b)", "*x*", "|", "\\"]
hostile_text = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join)


@settings(derandomize=True, deadline=None)
@given(hostile_text)
def test_quoted_text_is_only_ever_code(text):
    parser = MarkdownIt("commonmark")
    _, inline, _ = parser.parse(f"before {quote(text)} after")
    assert [token.type for token in inline.children] == ["text", "code_inline", "text"]
    blocks = parser.parse(f"{quote(text, block=True)}\n\nafter")
    assert [token.type for token in blocks] == ["fence", "paragraph_open", "inline", "paragraph_close"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ghp_" + "a" * 36, "[secret]"),
        ("ghs_12345_eyJhbGciOiJSUzI1NiJ9.eyJpc3MiOiIxIn0.c2lnbmF0dXJl-x_y failed", "[secret] failed"),
        ("token hf_" + "A" * 34, "token [secret]"),
        ("AKIA" + "A" * 16, "[secret]"),
        ("Authorization: Bearer abcdefghijklmnop", "Authorization: Bearer [secret]"),
        ("OPENAI_API_KEY=abcd1234 x", "OPENAI_API_KEY=[secret] x"),
        ("https://name:word@host/path", "https://[secret]@host/path"),
        ("/home/someone/model.bin", "~/model.bin"),
        ("/Users/someone/model.bin", "~/model.bin"),
        ("C:\\Users\\Some One\\model.bin", "~\\model.bin"),
        ("a\x1b[2Jb\u202ec", "a[2Jbc"),
        ("unexpected token: 151643 in hf_hub_download_with_retries", None),
    ],
)
def test_masking(text, expected):
    assert quote(text) == f"`{expected or text}`"


def test_a_cut_leaves_no_part_of_a_secret():
    assert "ghp_" not in quote("x" * 190 + " ghp_" + "a" * 36)


def test_links_make_no_backlinks():
    url = "https://github.com/acme/widget/issues/7"
    assert source_link(url) == "[widget#7](https://redirect.github.com/acme/widget/issues/7)"
    assert issue_link(7, url) == "[#7](https://redirect.github.com/acme/widget/issues/7)"
    assert issue_link(7, None) == "`#7`"
    assert source_link("https://example.org/a_(b)") == "[example.org](https://example.org/a_%28b%29)"
