import re

import pytest

from bot.diagnose.builtin import builtin_knowledge
from bot.render.reply_html import reply_html
from bot.report.thread import Issue
from bot.service.scan.analyst import Analyst
from bot.triage.config import Config
from bot.triage.reply.body import folded
from tests.support import crashes


def test_a_reply_keeps_its_fold_its_sources_and_its_small_print():
    reply = Analyst(builtin_knowledge(), Config()).analyze(Issue(crashes.alignment_crash())).reply
    html = reply_html(reply.body())
    assert html.startswith("<p><strong>This looks like a known crash")
    assert html.index("<details><summary>") < html.index('<a href="https://') < html.index("</details>")
    assert "<sub>Automatic reply, rule <code>" in html
    assert "&lt;" not in html


@pytest.mark.parametrize(
    "body",
    [
        "<script>alert(1)</script>",
        "<details><summary><script>alert(1)</script></summary>",
        "<sub><img src=x onerror=alert(1)></sub>",
        "[x](javascript:alert(1)) [y](data:text/html,z) [z](/relative) <ftp://host/file>",
    ],
)
def test_markup_stays_text(body):
    assert not any(tag in reply_html(body) for tag in ("<script", "<img", "<a "))


def test_numbers_are_linked_as_on_github_but_not_in_code_or_in_a_link():
    body = "Fixed by #430 (#412), not `#1`, a#2 or [#3](https://example.org/pull/3). It's <b>."
    html = reply_html(body, "https://example.org/r")
    assert re.findall(r'href="https://example.org/([^"]*)"', html) == ["r/issues/430", "r/issues/412", "pull/3"]
    assert html.striptags() == "Fixed by #430 (#412), not #1, a#2 or #3. It's <b>."
    assert "<a " not in reply_html("Fixed by #430.")


def test_folds_nest_and_small_print_has_links():
    origin = "<sub>Raised at [`a.py:1`](https://example.org/a.py#L1).</sub>"
    html = reply_html(folded("Outer", ["- a step", folded("Inner", ["why"])]) + f"\n\n{origin}")
    assert re.findall(r"</?details>", html) == ["<details>", "<details>", "</details>", "</details>"]
    assert '<sub>Raised at <a href="https://example.org/a.py#L1"><code>a.py:1</code></a>.</sub>' in html


def test_an_image_is_not_loaded():
    assert "<img" not in reply_html("![x](https://example.org/pixel.png)")


def test_our_own_tags_count_for_nothing_inside_a_fence():
    assert "<details>" not in reply_html("```\n\n<details><summary>x</summary>\n\n```")


@pytest.mark.parametrize("body", ["</details>", "<details><summary>x</summary>"])
def test_folds_are_balanced_so_that_the_page_around_them_holds(body):
    html = reply_html(body)
    assert html.count("<details>") == html.count("</details>")
