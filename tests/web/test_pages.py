"""The pages, through the application but without a browser."""

import html
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from werkzeug.exceptions import TooManyRequests

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.rules.rule import Step
from bot.settings import Settings
from bot.web import pages
from bot.web.app import create_app
from bot.web.limits import Limit
from bot.web.wording import step_html
from tests.support import crashes
from tests.support.processes import NOWHERE


def make_app(folder, **settings):
    urls = {"GITHUB_API_URL": NOWHERE, "GITHUB_SERVER_URL": NOWHERE, "DATABASE_URL": f"sqlite:///{folder}/db.sqlite"}
    return create_app(Settings({**urls, "GITHUB_WEBHOOK_SECRET": "secret", **settings}))


@pytest.fixture
def client(tmp_path):
    return make_app(tmp_path).test_client()


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page.text)).split())


def listed(page):
    return re.findall(r'<li><a href="/rules/([\w-]+)"', page.text)


def test_a_paste_shows_the_culprit_and_the_reply_and_leaves_no_trace(client, tmp_path, caplog):
    caplog.set_level("DEBUG", "bot")
    page = client.post("/", data={"log": crashes.alignment_crash().replace("\n", "\r\n")})
    assert "create_fully_connected_nc <mark>culprit</mark>" in page.text
    assert "It is fixed in ExecuTorch 1.0.0rc3" in page.text
    assert page.headers["Cache-Control"] == "private, no-cache"
    assert "Set-Cookie" not in page.headers
    assert list(tmp_path.iterdir()) == caplog.records == []


@pytest.mark.parametrize(
    ("log", "text"),
    [
        (crashes.unknown_crash(), "No rule explains this crash"),
        (crashes.QUESTION, "No crash found"),
        (" \n", "nothing to analyse"),
        ("\x00\x1b[31m\ufffd", "No crash found"),
    ],
)
def test_a_paste_without_an_answer_says_why(client, log, text):
    assert text in client.post("/", data={"log": log}).text


@pytest.mark.parametrize(
    ("log", "recipe"),
    [
        ("Segmentation fault", "gdb -batch"),
        ("The app crashes on my phone with Android 14.", "adb logcat"),
        (crashes.unknown_crash(), "Which versions"),
    ],
)
def test_a_paste_without_an_answer_gets_its_platforms_recipe(client, log, recipe):
    shown = words(client.post("/", data={"log": log})).partition("On another system")[0]
    assert recipe in shown
    assert not re.search("(?i)fingerprint|digest", shown)


def test_other_systems_recipes_are_offered_only_where_the_log_names_none(client):
    assert "On Android: Run adb logcat" in words(client.post("/", data={"log": "Segmentation fault"}))
    assert "On another system" not in client.post("/", data={"log": "OS: Ubuntu 24.04\n\nSegmentation fault"}).text


def test_advice_that_an_issue_would_wait_for_is_given(client):
    shown = words(client.post("/", data={"log": crashes.SYMPTOM}))
    assert "would comment when asked" in shown
    assert "On an issue, since " in shown
    assert "No rule explains" not in shown


def test_an_error_without_its_log_leads_to_its_rule(client):
    page = client.post("/", data={"log": "unknown model architecture: 'gemma4'"})
    assert re.search(r'href="/rules/[\w-]*architecture', page.text)


def test_a_deep_stack_is_folded(client):
    frames = "".join(f'  File "/srv/app/a.py", line {n}, in step_{n}\n    go()\n' for n in range(30))
    page = client.post("/", data={"log": f"Traceback (most recent call last):\n{frames}KeyError: 'rope'"})
    assert "18 outer frames" in page.text
    assert page.text.count("<mark>") == 1


@pytest.mark.parametrize("name", pages.EXAMPLES)
def test_each_example_has_a_culprit_and_a_reply(client, name):
    page = client.get(f"/?example={name}")
    assert "<mark>culprit</mark>" in page.text
    assert "would comment" in page.text


def test_every_rule_is_listed_and_has_a_page(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "VIEWS_PER_MINUTE", 100_000)
    client, rules = make_app(tmp_path).test_client(), builtin_knowledge().rules
    assert sorted(listed(client.get("/rules"))) == sorted(rules)
    for rule in rules.values():
        page = client.get(f"/rules/{rule.id}")
        assert rule.examples[0].strip() in html.unescape(page.text)
        assert page.text.count('<ol class="steps">') == bool(rule.all_steps) + len(rule.variants)
        prose = page.text.partition("What it looks like")[0]
        assert not [name for name in rule.capture_names if f"{{{name}}}" in prose]


def test_a_step_is_shown_with_its_platform():
    rule = builtin_knowledge().rules[crashes.RESHAPE_RULE]
    when = [{"facts": {"os": ["ios", "macos"]}, "versions": {"mlx": "<0.20"}}, {"settings": {"FAST": "true"}}]
    shown = step_html(Step.model_validate({"do": "Rebuild it.", "when": when}), rule).striptags()
    assert shown == "On iOS or on macOS, with MLX <0.20; or with FAST: Rebuild it."


@pytest.mark.parametrize("path", ["/rules/", f"/rules/{crashes.RESHAPE_RULE}/"])
def test_a_trailing_slash_changes_nothing(client, path):
    assert client.get(path).text == client.get(path.rstrip("/")).text


def test_rules_are_found_by_words_and_by_runtime(client):
    assert crashes.FP16_RULE in listed(client.get("/rules?q=FP16+deployment+target"))
    in_mlx = listed(client.get("/rules?q=reshape&runtime=mlx"))
    assert crashes.RESHAPE_RULE in in_mlx
    assert set(in_mlx) < set(listed(client.get("/rules?q=reshape")))
    nothing = client.get('/rules?q="><b>sprocket')
    assert "No rule holds" in nothing.text
    assert "<b>sprocket" not in nothing.text


@pytest.mark.parametrize("path", ["/rules/nothing", "/?example=nothing", "/?example=../app"])
def test_an_unknown_rule_is_a_readable_404(client, path):
    page = client.get(path)
    assert (page.status_code, "no such rule" in page.text) == (404, True)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(("excess", "status"), [(0, 200), (1, 413), (5_000_000, 413)])
def test_the_size_limit_counts_the_log_and_not_its_encoding(client, excess, status):
    page = client.post("/", data={"log": "/\r\n" * (pages.MAX_LOG_BYTES // 2) + "x" * excess})
    assert page.status_code == status
    assert ("This log is too long" in page.text) == (status == 413)


def test_a_form_of_countless_fields_is_refused(client):
    assert client.post("/", data="a&" * 5000, content_type="application/x-www-form-urlencoded").status_code == 415


def test_pastes_have_a_rate_limit_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "PASTES_PER_MINUTE", 1)
    client = make_app(tmp_path).test_client()
    first, second = (client.post("/", data={"log": "my words"}) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert f"again in {second.headers['Retry-After']} second" in second.text
    assert "my words</textarea>" in second.text
    assert "sends your text again" in client.post("/", data={"log": "my words"}).text
    assert client.get("/?example=gdb").status_code == 429
    assert client.get("/rules").status_code == 200


def test_the_rate_limit_refills_up_to_a_minutes_worth():
    now = [0.0]
    limit = Limit(at_once=1, per_minute=2, clock=lambda: now[0])

    def admitted():
        try:
            with limit.admit():
                return True
        except TooManyRequests:
            return False

    for seconds, count in ((0, 2), (15, 0), (16, 1), (3600, 2)):
        now[0] += seconds
        assert sum(admitted() for _ in range(5)) == count


def test_a_third_paste_at_once_is_turned_away_without_waiting(tmp_path, monkeypatch):
    app, inside, release = make_app(tmp_path), threading.Barrier(3), threading.Event()
    monkeypatch.setattr(pages, "preview", lambda log: (inside.wait(60), release.wait(60), None)[-1])
    with ThreadPoolExecutor(2) as pool:
        slow = [pool.submit(app.test_client().post, "/", data={"log": "x"}) for _ in range(2)]
        inside.wait(60)
        third = app.test_client().post("/", data={"log": "x"})
        release.set()
    assert [page.status_code for page in (third, *(each.result() for each in slow))] == [429, 200, 200]


def test_a_bug_is_logged_without_the_paste(client, monkeypatch, caplog):
    monkeypatch.setattr(pages, "preview", int)
    page = client.post("/", data={"log": "private words"})
    assert (page.status_code, "private words</textarea>" in page.text) == (500, True)
    assert "ValueError at" in caplog.text
    assert "private words" not in caplog.text


def test_they_can_be_switched_off(tmp_path):
    client = make_app(tmp_path, DEJACRASH_PAGES="off").test_client()
    assert [client.get("/").status_code, client.get("/rules").status_code] == [404, 404]
    assert client.post("/webhook").status_code == 401


def test_the_rules_are_not_loaded_before_the_first_visit(tmp_path):
    script = (
        "from bot.diagnose.builtin import builtin_knowledge as k; from bot.settings import Settings;"
        "from bot.web.app import create_app;"
        f"app = create_app(Settings(dict(GITHUB_WEBHOOK_SECRET='s', GITHUB_API_URL={NOWHERE!r})));"
        "print(k.cache_info().currsize); app.test_client().get('/'); print(k.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split() == ["0", "1"]
