"""What the git history and the earlier issues add to a digest."""

import re
from datetime import timedelta

import pytest

from bot.digest.as_json import digest_as_json
from tests.digest.test_digest import END, body, compiled, record, section
from tests.support.histories import LOADER, START, History, loader, traceback

MENDED = {LOADER: loader("size = config.sliding * config.layers")}


def ago(days):
    return (END - START).days - days


def report(number, version="1.1.0", *, days_ago=1, fixed_ago=None):
    fields = {"repo": "acme/widget"}
    if fixed_ago is not None:
        fields |= {"state": "closed", "closed_by": 30, "closed_at": END - timedelta(days=fixed_ago)}
    return record(number, traceback(version=version), days_ago=days_ago, issue=fields)


@pytest.fixture
def history():
    history = History()
    files = {LOADER: loader("size = config.layers"), ".github/CODEOWNERS": "widget/ @acme/models\n"}
    history.commit(0, files, tag="v1.0.0")
    history.commit(ago(22), {LOADER: loader()}, "Use windows (#20)", tag="v1.1.0")
    return history


def test_a_group_shows_its_origin_owners_and_suspect(history):
    text = section("Nobody", report(1, days_ago=5), source=history.source)
    assert "At `loader.py:3`, owned by `@acme/models`; suspect: #20 (`Use windows`)." in text


def test_without_time_for_git_only_its_lines_are_lost(history):
    assert body(report(1), source=history.source, git_seconds=0) == body(report(1))


@pytest.mark.parametrize(("days_ago", "listed"), [(3, True), (-3, False)])
def test_an_open_report_whose_line_was_changed_by_the_periods_end(history, days_ago, listed):
    history.commit(ago(days_ago), MENDED, "Read the sliding size (#30)", tag="v1.2.0")
    expected = "- #1 `Crash`: the use of `window_size` was removed by #30 (`Read the sliding size`), in `v1.2.0`."
    assert section("Open, but perhaps fixed", report(1, days_ago=20), source=history.source) == expected * listed


def test_an_old_lead_alone_makes_no_digest(history):
    history.commit(ago(10), MENDED, "Read the sliding size (#30)")
    assert body(report(1, days_ago=20), source=history.source) is None


def test_a_twins_fix_explains_an_older_version_and_makes_a_newer_one_a_regression(history):
    history.commit(ago(10), {"widget/config.py": "default = 8\n"}, "Add a default (#30)", tag="v1.2.0")
    records = report(1, days_ago=20, fixed_ago=10), report(2), report(3, "1.2.0")
    twin = "the same error in #1 was fixed by #30, in `v1.2.0`"
    assert section("Open, but perhaps fixed", *records, source=history.source) == f"- #2 `Crash`: {twin}."
    assert f"- #3 `Crash`: {twin}, and `1.2.0` has that." in section("Worked", *records, source=history.source)
    result = digest_as_json(compiled(*records, source=history.source), None)
    assert [group["issues"] for group in result["groups"]] == [[3]]
    assert [(each["issue"], each["twin"], each["pull"]) for each in result["perhaps_fixed"]] == [(2, 1, 30)]
    assert result["regressions"] == [{"issue": 3, "worked_before": None, "rule": None, "twin": 1}]


@pytest.mark.parametrize(("fixed_ago", "ending"), [(2, "closed by #30"), (-2, "open")])
def test_an_earlier_report_shows_how_it_had_ended_by_then(fixed_ago, ending):
    records = report(1, days_ago=20, fixed_ago=fixed_ago), report(2, days_ago=5)
    assert f"One earlier with this error: #1 ({ending})." in section("Nobody", *records)
    assert bool(section("Open, but perhaps fixed", *records)) == (fixed_ago > 0)


def test_no_number_leaves_a_backlink(history):
    text = body(report(1, days_ago=20, fixed_ago=2), report(2, days_ago=5), source=history.source)
    assert "#30" in text
    assert "#" not in re.sub(r"(?m)\[#\d+\]\(https://redirect\.[^)]+\)|`[^`\n]+`|#L\d+|^###", "", text)
