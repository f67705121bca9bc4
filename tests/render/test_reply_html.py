import pytest

from bot.diagnose.rules.loader import builtin_knowledge
from bot.render.reply_html import reply_html
from bot.report.thread import Issue
from bot.service.scan.analyst import Analyst
from bot.triage.config import Config
from tests.support import crashes


def test_a_reply_keeps_its_fold_its_sources_and_its_small_print():
    reply = Analyst(builtin_knowledge(), Config()).analyze(Issue(crashes.alignment_crash())).reply
    html = reply_html(reply.body())
    assert html.startswith("<p><strong>This looks like a known crash")
    assert html.index("<details><summary>Why") < html.index('<a href="https://') < html.index("</details>")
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


def test_an_image_is_not_loaded():
    assert "<img" not in reply_html("![x](https://example.org/pixel.png)")


def test_our_own_tags_count_for_nothing_inside_a_fence():
    assert "<details>" not in reply_html("```\n\n<details><summary>x</summary>\n\n```")


@pytest.mark.parametrize("body", ["</details>", "<details><summary>x</summary>"])
def test_folds_are_balanced_so_that_the_page_around_them_holds(body):
    html = reply_html(body)
    assert html.count("<details>") == html.count("</details>")
