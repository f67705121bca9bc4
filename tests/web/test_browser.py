"""The pages of `dejacrash web` and `dejacrash setup` in headless Chromium. Skipped where there is none."""

import re

import pytest

from standin import GitHub
from tests.support import crashes
from tests.support.browser import browser, expect, needs_chromium  # noqa: F401
from tests.support.processes import Process, free_port, is_healthy

MARKUP = "</textarea><script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    port = free_port()
    with (
        GitHub() as github,
        Process("web", "--port", port, cwd=tmp_path_factory.mktemp("web"), **github.service_env()) as process,
    ):
        process.wait_for(lambda: is_healthy(f"http://127.0.0.1:{port}"))
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
def page(browser):  # noqa: F811
    """Fails the test if the policy blocked anything, or a request left this machine."""
    page, faults = browser.new_page(), []
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def analyse(page, site, log):
    if site:
        page.goto(site)
    # `fill` types line by line, which takes minutes for a long log.
    page.get_by_label("Log, traceback or issue text").evaluate("(area, log) => area.value = log", log)
    with page.expect_navigation(timeout=60_000) as navigation:
        page.get_by_role("button", name="Analyse").click()
    return navigation.value


def test_a_log_is_analysed_by_keyboard_alone(page, site):
    page.goto(site)
    for key in ("Tab", "Enter", "Tab", "Tab"):  # the skip link, the link to the rules, the text area
        page.keyboard.press(key)
    page.keyboard.insert_text(crashes.alignment_crash())
    page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator(".culprit")).to_contain_text("create_fully_connected_nc")
    expect(page.locator(".reply")).to_contain_text("It is fixed in ExecuTorch 1.0.0rc3")
    page.keyboard.press("Tab")
    expect(page.locator(".reply :focus")).to_be_visible()


def test_markup_in_a_log_is_shown_as_text(page, site):
    log = "\n" + crashes.python_crash(f"ValueError: [reshape] Cannot reshape array of size 9 into shape (5). {MARKUP}")
    analyse(page, site, log)
    expect(page.locator(".message")).to_contain_text(MARKUP)
    expect(page.locator(".reply pre")).to_contain_text(MARKUP)
    expect(page.locator("textarea")).to_have_value(log)
    assert page.locator("main script, main img").count() == 0


def test_a_log_past_the_limit_is_kept_and_its_end_is_answered(page, site):
    log = ("step done " * 99 + "\n") * 150 + crashes.alignment_crash()
    assert analyse(page, site, log).status == 413
    expect(page.get_by_role("alert")).to_contain_text("This log is too long")
    expect(page.locator(".reply")).to_contain_text("It is fixed in ExecuTorch")
    page.get_by_role("link", name=crashes.ALIGNMENT_RULE).click()
    page.go_back()
    assert page.locator("textarea").input_value() == log


def test_back_returns_to_the_result_and_to_a_text_that_was_too_long_to_hand_back(page, site):
    analyse(page, site, crashes.alignment_crash())
    page.get_by_role("link", name=crashes.ALIGNMENT_RULE).click()
    page.go_back()
    expect(page.locator(".reply")).to_contain_text("It is fixed in ExecuTorch")
    huge = ("x" * 999 + "\n") * 2200
    assert analyse(page, None, huge).status == 413
    expect(page.get_by_role("heading")).to_have_text("This log is too long")
    page.go_back()
    page.wait_for_function("length => document.querySelector('textarea').value.length == length", arg=len(huge))


def test_a_new_search_keeps_the_runtime(page, site):
    page.goto(f"{site}/rules/?runtime=mlx")
    page.get_by_role("searchbox").fill("reshape")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert set(page.locator(".rules .quiet").all_inner_texts()) == {"MLX"}


def test_on_a_phone_the_reply_comes_first_and_no_flag_is_broken(page, site):
    page.set_viewport_size({"width": 320, "height": 640})
    analyse(page, site, crashes.alignment_crash())
    expect(page.locator(".reply strong").first).to_be_in_viewport()
    analyse(page, site, "Segmentation fault")
    page.get_by_text("On another system").click()
    flags = page.locator(".next code span")
    assert "--args" in flags.all_inner_texts()
    lines = "all => all.map(e => { const r = new Range(); r.selectNodeContents(e); return r.getClientRects().length })"
    assert set(flags.evaluate_all(lines)) == {1}
    page.goto(f"{site}/rules/executorch-missing-operator")
    assert set(page.locator(".steps code .long").evaluate_all(lines)) == {1}
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_rule_is_found_opened_and_tried(page, site):
    page.goto(f"{site}/rules")
    page.get_by_role("searchbox").fill("weights cache overruns")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("q="))
    page.get_by_role("link", name="overruns its buffer").click()
    expect(page).to_have_url(f"{site}/rules/{crashes.ALIGNMENT_RULE}")
    page.get_by_role("link", name="See the reply").click()
    expect(page.locator(".reply")).to_contain_text("This looks like a known crash")


@pytest.mark.parametrize("path", ["/?example=android", "/rules", f"/rules/{crashes.ALIGNMENT_RULE}"])
def test_it_fits_a_phone_and_follows_the_colour_scheme(page, site, path):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(site + path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    for scheme, is_dark in (("light", False), ("dark", True)):
        page.emulate_media(color_scheme=scheme)
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (int(re.findall(r"\d+", background)[0]) < 128) == is_dark


def test_setup_goes_to_github_and_back(page, github, tmp_path):
    port = free_port()
    with Process("setup", "--no-browser", "--port", port, cwd=tmp_path, **github.urls_env()) as process:
        process.wait_for(lambda: "Open" in process.log)
        page.goto(f"http://127.0.0.1:{port}/")
        page.get_by_role("button", name="Continue on GitHub").click()
        expect(page.get_by_role("heading")).to_have_text("dejacrash is registered", timeout=60_000)
        assert process.popen.wait(60) == 0
    assert github.webhooks.secret in (tmp_path / ".env").read_text()
