"""The report of `dejacrash scan --html`, in headless Chromium."""

import json

import pytest

from bot.render.scan_views import PAGE_SIZE
from tests.support import crashes
from tests.support.browser import browser, expect, needs_chromium  # noqa: F401
from tests.support.processes import run

pytestmark = needs_chromium

REPO_URL = "https://example.org/acme/runtime"
HELD_BACK = f"This worked with mlx 0.20.0, and fails with mlx 0.21.0.\n\n{crashes.SYMPTOM}"
BODIES = [HELD_BACK, *[crashes.unknown_crash()] * 3, *[crashes.CONFIRMED] * 45]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scan")
    issues = [
        {"number": number, "title": "It fails", "body": body, "url": f"{REPO_URL}/issues/{number}"}
        for number, body in enumerate(BODIES, 1)
    ]
    (folder / "issues.json").write_text(json.dumps(issues))
    assert "[held back: " in run("scan", "issues.json", "--html", "report.html", cwd=folder).stdout
    return folder / "report.html"


@pytest.fixture
def page(browser, report):  # noqa: F811
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.goto(report.as_uri())
    yield page
    page.close()


def test_a_rule_leads_to_its_replies_a_page_at_a_time(page):
    rows = page.locator("article:visible")
    expect(rows).to_have_count(PAGE_SIZE)
    page.locator("table").get_by_role("link", name=crashes.FP16_RULE).click()
    expect(rows.first).to_contain_text("#5")
    for _ in range(2):
        rows.last.scroll_into_view_if_needed()
        expect(page.get_by_role("link", name="Next")).to_be_in_viewport()
        page.get_by_role("link", name="Next").click()
    expect(page.locator(".pager:visible")).to_contain_text("41–45 of 45")
    expect(rows).to_have_count(5)
    expect(rows.first).to_be_in_viewport()
    page.get_by_role("link", name="On one page").click()
    expect(rows).to_have_count(len(BODIES))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_held_back_advice_shows_its_rule_and_the_reason(page):
    page.get_by_role("link", name="Advice held back").click()
    expect(page.locator("article:visible")).to_contain_text(f"{crashes.RESHAPE_RULE} matches, and is held back for")


def test_a_groups_size_leads_to_its_reports_whose_numbers_are_links(page):
    page.locator("table").get_by_role("link", name="3", exact=True).click()
    expect(page.locator("article:visible")).to_have_count(3)
    expect(page.locator(".reply:visible a").first).to_have_attribute("href", f"{REPO_URL}/issues/2")
