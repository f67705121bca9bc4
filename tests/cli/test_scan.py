import gzip
import json
import re
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser

import pytest

from tests.support import crashes
from tests.support.processes import run

BODIES = [
    crashes.unknown_crash(8),
    crashes.QUESTION,
    crashes.CONFIRMED,
    crashes.NARROWED_SYMPTOM,
    crashes.unknown_crash(32),
]
ISSUES = [
    {"number": number, "title": "It fails", "body": body, "created_at": f"2025-06-{number * 4:02}T12:00:00Z"}
    for number, body in enumerate(BODIES, 1)
]


def lines(issues):
    return "".join(json.dumps(issue) + "\n" for issue in issues)


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def scan(tmp_path):
    def scan(content, *options):
        (tmp_path / "issues.jsonl").write_bytes(content.encode() if isinstance(content, str) else content)
        return run("scan", "issues.jsonl", *options, cwd=tmp_path)

    return scan


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def test_the_report_says_what_the_bot_would_have_done(scan):
    done = scan(lines(ISSUES))
    listed, totals, rules, groups = done.stdout.split("\n\n")
    assert [line.split()[0] for line in listed.split("\n")] == ["#1", "#3", "#4", "#5"]
    assert listed.endswith("[seen in #1]")
    assert totals.startswith("5 issues scanned, 4 with a crash (80%). The bot would reply to 3 of those (75%).")
    assert totals.count("1  25%") == 4
    assert f"1  {crashes.FP16_RULE}" in rules
    assert re.search(r"2  RuntimeError: adapter table.*\n +#1 #5", groups)
    assert (done.returncode, done.stderr) == (0, "")


def test_json_is_a_line_per_issue_in_order_however_many_jobs(scan):
    issues = [{**ISSUES[index % 5], "number": index + 1} for index in range(130)]
    done = scan(lines(issues), "--json")
    assert [each["number"] for each in results(done)] == list(range(1, 131))
    assert results(done)[10]["seen_before"] == [1, 6, 10]
    assert done.stderr.startswith("130 issues scanned")
    assert scan(lines(issues), "--json", "--jobs", 3).stdout == done.stdout


def test_seen_before_looks_at_what_is_earlier_in_the_file_and_in_the_same_repository(scan):
    issues = [{"number": n, "repo": repo, "body": BODIES[0]} for n, repo in ((9, "a/b"), (8, "c/d"), (7, "a/b"))]
    assert [each["seen_before"] for each in results(scan(json.dumps(issues), "--json"))] == [[], [], [9]]


def test_a_bad_line_is_named_and_the_rest_is_scanned(scan):
    done = scan(lines(ISSUES[:1]) + "{oops\n\n" + lines([{"title": "no body"}, ISSUES[1]]), "--json")
    assert [each["number"] for each in results(done)] == [1, 2]
    assert (done.returncode, re.findall(r"line (\d+)", done.stderr)) == (2, ["2", "4"])


def test_what_was_read_before_a_file_breaks_off_is_reported(scan):
    done = scan(gzip.compress(lines(ISSUES * 100).encode())[:-8], "--json", "--jobs", 2)
    assert done.returncode == 2
    assert len(results(done)) > 450  # all but the last buffer
    assert "cannot read issues.jsonl" in done.stderr


def test_a_missing_file_is_one_line_and_spares_an_earlier_page(tmp_path):
    (tmp_path / "report.html").write_text("earlier")
    done = run("scan", "missing.jsonl", "--html", "report.html", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert (tmp_path / "report.html").read_text() == "earlier"


@pytest.mark.parametrize("target", ["issues.jsonl", "missing/report.html"])
def test_a_page_that_cannot_be_written_is_refused_before_the_scan(scan, tmp_path, target):
    done = scan(lines(ISSUES), "--html", target)
    assert (done.returncode, done.stdout) == (2, "")
    assert (tmp_path / "issues.jsonl").read_text() == lines(ISSUES)


def test_the_page_has_a_chart_and_each_reply(scan, tmp_path):
    scan(lines(ISSUES), "--html", "report.html")
    page = Page(tmp_path / "report.html")
    kinds = ["LABELS", "CAUSE", "NEXT_STEP", "LINK"]
    assert [each["class"].split()[0] for each in page.all("article")] == kinds
    assert [each["class"] for each in page.all("rect")] == kinds
    assert "Crash reports by week" in page.text
    assert "The same error was reported in #1 (open)." in page.text


@pytest.mark.parametrize("content", ["", lines([{"body": crashes.CONFIRMED}])])
def test_a_page_needs_neither_issues_nor_dates(scan, tmp_path, content):
    assert scan(content, "--html", "report.html").returncode == 0
    assert Page(tmp_path / "report.html").all("svg") == []


def test_hostile_text_stays_text_on_the_page_and_in_the_terminal(scan, tmp_path):
    hostile = '"><script>alert(1)</script><img src=x> {{ 7*7 }} \x1b]0;title\x07'
    body = crashes.python_crash(f"RuntimeError: the sprocket registry was frozen {hostile}")
    urls = ["javascript:alert(1)", f"https://example.org/{hostile}"]
    issues = [
        {"number": n, "repo": hostile, "title": hostile, "body": body, "url": url} for n, url in enumerate(urls, 1)
    ]
    done = scan(lines(issues), "--html", "report.html")
    page = Page(tmp_path / "report.html")
    assert {"script", "img", "link"}.isdisjoint(tag for tag, _ in page.tags)
    assert {each["href"] for each in page.all("a") if not each["href"].startswith("#")} == {urls[1]}
    assert "<script>alert(1)</script><img src=x> {{ 7*7 }}" in page.text
    assert "\x1b" not in done.stdout


@pytest.fixture
def scan_repository(github, repo, tmp_path):
    start = datetime.now(UTC) - timedelta(days=1)
    for index in range(230):
        with github.at(start + timedelta(seconds=index)):
            repo.open_issue("It fails", "See below.").comment(BODIES[index % 5])
    repo.open_pull("Fix", crashes.CONFIRMED)
    repo.issues[1].close()
    settings = {**github.urls_env(), "GITHUB_TOKEN": github.personal_token()}
    return lambda *options: run("scan", repo.full_name, "--json", *options, cwd=tmp_path, **settings)


def test_a_repository_is_read_oldest_first_with_its_config_and_nothing_is_written(
    scan_repository, github, repo, tmp_path
):
    repo.push({".github/dejacrash.yml": f"labels: {{crash: boom}}\ndisabled_rules: [{crashes.FP16_RULE}]"})
    found = results(scan_repository())
    assert [each["number"] for each in found] == list(range(1, 231))
    assert found[2]["labels"] == ["boom", "crash: unmatched"]
    assert "#1 (open)" in found[4]["comment"]  # as it stood then
    assert sum("/issues" in call.path for call in github.reads) == 6
    assert (github.writes, list(tmp_path.iterdir())) == ([], [])


def test_a_limit_takes_a_repositorys_newest(scan_repository, github):
    assert [(each["number"], len(each["crashes"])) for each in results(scan_repository("--limit", 2))] == [
        (229, 1),
        (230, 1),
    ]
    assert sum("/issues" in call.path for call in github.reads) == 2


def test_a_quota_that_runs_out_still_gives_what_was_read(scan_repository, github):
    github.personal_quotas["maintainer"].leave(8)
    done = scan_repository()
    assert (done.returncode, len(results(done))) == (1, 100)
    assert "--limit" in done.stderr


@pytest.mark.parametrize("indent", [None, 2])
def test_pages_in_an_array_as_gh_slurps_them(scan, indent):
    done = scan(json.dumps([ISSUES[:2], ISSUES[2:]], indent=indent), "--json")
    assert [each["number"] for each in results(done)] == [1, 2, 3, 4, 5]
