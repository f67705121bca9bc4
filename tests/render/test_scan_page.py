"""The report of `dejacrash scan --html`, in headless Chromium."""

import json

import pytest

from bot.render.scan_views import PAGE_SIZE
from tests.support import crashes
from tests.support.browser import browser, expect, needs_chromium  # noqa: F401
from tests.support.processes import run

pytestmark = needs_chromium

REPO_URL = "https://example.org/acme/runtime"
BODIES = [crashes.SYMPTOM, *[crashes.unknown_crash()] * 3, *[crashes.CONFIRMED] * 45]
TWIN = crashes.python_crash("RuntimeError: the sprocket registry was frozen before its flanges", "register")
SOLVED = {"state": "closed", "closed_at": "2025-01-02T12:00:00Z", "closedByPullRequestsReferences": [{"number": 430}]}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scan")
    issues = [
        {"number": number, "title": "It fails", "body": body, "url": f"{REPO_URL}/issues/{number}"}
        for number, body in enumerate(BODIES, 1)
    ]
    twin = {"title": "It fails", "body": TWIN}
    issues += [
        {**twin, **SOLVED, "number": 60, "url": f"{REPO_URL}/issues/60", "created_at": "2025-01-01T00:00:00Z"},
        {**twin, "number": 61, "url": f"{REPO_URL}/issues/61", "created_at": "2025-01-05T00:00:00Z"},
    ]
    (folder / "issues.json").write_text(json.dumps(issues))
    return folder / "report.html", run("scan", "issues.json", "--html", "report.html", cwd=folder).stdout


@pytest.fixture
def page(browser, report):  # noqa: F811
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.goto(report[0].as_uri())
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
    expect(rows).to_have_count(len(BODIES) + 2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_earlier_fix_is_a_kind_of_its_own_and_a_rule_to_learn(page, report):
    expect(page.locator("#learnable tr")).to_contain_text(["2 reports; fixed in #60"])
    expect(page.locator("#learnable td").first).to_have_text("1")
    page.locator(".figures .FIXED").click()
    expect(page.locator("article:visible")).to_contain_text("The same error was fixed by #430")
    assert "an earlier report's fix" in report[1]
    assert "2 reports; fixed in #60" in report[1]


def test_held_back_advice_shows_its_rule_and_the_reason(page, report):
    assert f"[held back: {crashes.RESHAPE_RULE}]" in report[1]
    page.get_by_role("link", name="Advice held back").click()
    expect(page.locator("article:visible")).to_contain_text(f"{crashes.RESHAPE_RULE} matches, and is held back for")


def test_a_groups_size_leads_to_its_reports_whose_numbers_are_links(page):
    page.locator("table").get_by_role("link", name="3", exact=True).click()
    expect(page.locator("article:visible")).to_have_count(3)
    expect(page.locator(".reply:visible a").first).to_have_attribute("href", f"{REPO_URL}/issues/2")
