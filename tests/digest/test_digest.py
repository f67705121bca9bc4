"""From records to a digest, without GitHub."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

from bot.diagnose.builtin import builtin_knowledge
from bot.digest.compiling import Compiler
from bot.digest.period import Period, marked_week, week_of
from bot.digest.wording import digest_body
from bot.history.records import make_record
from bot.report.decisions import Decisions, tag
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue
from bot.service.digest.from_file import replay_digest
from bot.triage.config import Config
from tests.support import crashes

END = datetime(2025, 12, 15, tzinfo=UTC)
WEEK = Period.before(END)
BARE_SEGFAULT = "```\nSegmentation fault (core dumped)\n```"


def broken(part):
    return crashes.python_crash(f"RuntimeError: the {part} registry was frozen before the adapter table was loaded")


def record(number, body, *, days_ago=1, answered=False, title="Crash", state="open", issue=None, **decisions):
    plain = Issue(
        body,
        number,
        title=title,
        state=state,
        created_at=END - timedelta(days=days_ago),
        url=f"https://github.com/acme/widget/issues/{number}",
        comments=(Comment(1, "Try the nightly.", "maintainer", by_member=True),) if answered else (),
    )
    issue = replace(plain, **issue or {})
    return make_record(issue, read_thread(issue), Decisions(**decisions))


def varied(one, number, **changes):
    crash = replace(one.report.primary, **changes)
    return replace(one, number=number, report=replace(one.report, crashes=(crash,)))


def compiled(*records, source=None, **options):
    return replay_digest(records, WEEK, Compiler(builtin_knowledge(), **options), source)


def groups(*records):
    return [[report.number for report in group.reports] for group in compiled(*records).groups]


def body(*records, **options):
    return digest_body(compiled(*records, **options), END.date())


def section(heading, *records, **options):
    """Without the links' addresses."""
    text = (body(*records, **options) or "").partition(f"### {heading}")[2].partition("###")[0]
    return re.sub(r"\[([^]]+)\]\(https:[^)]+\)", r"\1", text).strip()


def test_a_whole_digest():
    version = "\nvllm==0.9.{}\n".format
    text = body(
        record(1, broken("sprocket"), days_ago=20),
        record(2, broken("sprocket") + version(1)),
        record(3, broken("sprocket") + version(2), state="closed"),
        record(4, broken("flange"), answered=True, title="No flanges"),
        record(5, crashes.CONFIRMED),
        replace(record(6, crashes.SYMPTOM), told=(crashes.RESHAPE_RULE,)),
        record(7, crashes.alignment_crash("1.1.0")),
        record(8, crashes.QUESTION),
    )
    assert re.sub(r"\[(#\d)\]\(https://redirect\.github\.com/acme/widget/issues/\d\)", r"\1", text) == EXPECTED


EXPECTED = f"""<!-- dejacrash:v1 digest week=2025-12-15 -->
**6 crash reports, 8–14 December 2025:** 2 have a cause or a fix, 1 a next step, and 3 are unexplained, in 2 groups.

### Nobody has answered

**1. Two reports, growing.** vLLM `0.9.1`, `0.9.2`. In `load_adapter` of `adapters.py`.
- #2 `Crash`
- #3 `Crash` (closed)

```
RuntimeError: the sprocket registry was frozen before the adapter table was loaded
```

One earlier with this error: #1 (open).

Know the answer? Comment `/triage learn #2 <workaround>` here.

**Only a next step was given.**

- #6 `Crash`: `{crashes.RESHAPE_RULE}`

### Answered, but not yet a rule

**2. One report, new.** In `load_adapter` of `adapters.py`.
- #4 `No flanges`

```
RuntimeError: the flange registry was frozen before the adapter table was loaded
```

Similar:
- #1 `Crash`
- #3 `Crash` (closed)

To reuse the answer, comment `/triage learn #4 <link to that comment>` here.

### Worked before, and regressions

- #7 `Crash`: ExecuTorch `1.1.0` has the fix for `{crashes.ALIGNMENT_RULE}`, which matches.

### The last eight weeks

```
From    Reports  Unexplained
20 Oct        0            0
27 Oct        0            0
 3 Nov        0            0
10 Nov        0            0
17 Nov        0            0
24 Nov        1            1  █
 1 Dec        0            0
 8 Dec        6            3  ███░░░
```"""


def test_unanswered_groups_come_first_and_then_the_larger():
    assert groups(
        *(record(number, broken("sprocket"), answered=number == 2) for number in (1, 2, 3)),
        record(4, broken("flange")),
        *(record(number, broken("gasket")) for number in (5, 6)),
    ) == [[5, 6], [4], [1, 2, 3]]


def test_the_week_includes_its_start_and_not_its_end():
    assert groups(*(record(number, broken("gasket"), days_ago=age) for number, age in enumerate((7.01, 7, 0), 1))) == [
        [2]
    ]


def test_folded_groups_keep_their_titles():
    one = record(1, broken("gasket"))
    text = body(*(replace(varied(one, n, fingerprint=str(n)), title=f"Report {n}") for n in range(1, 101)))
    assert all(f"`Report {n}`" in text for n in range(1, 101))


def test_a_crash_without_a_fingerprint_is_grouped_with_nothing_and_never_new():
    records = record(1, BARE_SEGFAULT), record(2, BARE_SEGFAULT), record(3, broken("gasket"))
    assert groups(*records) == [[3], [1], [2]]
    assert [group.is_new for group in compiled(*records).groups] == [True, False, False]
    assert "`/triage ask`" in body(*records)


def test_same_merges_groups_also_through_an_earlier_issue():
    (group,) = compiled(
        record(1, broken("sprocket"), days_ago=200),
        record(2, BARE_SEGFAULT, same=(1,)),
        record(3, broken("flange"), same=(1,)),
        record(4, broken("flange")),
        record(5, "It dies.", same=(2,)),
    ).groups
    assert [each.number for each in group.reports] == [2, 3, 4, 5]
    assert group.earlier == (1,)
    assert "flange" in group.example.crash.message


def test_a_crash_that_is_the_same_as_an_issue_without_a_trace_is_not_new():
    assert not compiled(record(2, broken("gasket"), same=(1,))).groups[0].is_new


def test_an_ignored_issue_stays_out():
    assert body(record(1, broken("gasket"), ignored=True)) is None


@pytest.mark.parametrize("report", [crashes.QUESTION, crashes.CONFIRMED])
def test_a_week_that_asks_nothing_of_anyone_has_no_digest(report):
    assert body(record(1, broken("gasket"), days_ago=9), record(2, report)) is None


def test_an_error_whose_rule_knows_no_cause_is_unexplained():
    rule = builtin_knowledge().rules["mps-kernel-compile-failed"]
    assert groups(record(1, rule.examples[0])) == [[1]]
    assert f"`{rule.id}` knows this error" in body(record(1, rule.examples[0]))


def test_a_withdrawn_rule_is_reported_and_its_crash_is_unexplained():
    wrong = {"withdrawn": frozenset({tag(crashes.FP16_RULE)})}
    records = record(1, crashes.CONFIRMED, days_ago=10, **wrong), record(2, crashes.CONFIRMED, **wrong)
    assert groups(*records) == [[2]]
    section = body(*records).partition("### Rules that were corrected")[2]
    assert re.findall(r"`([\w-]+)`: \[#(\d).*\[#(\d)", section) == [(crashes.FP16_RULE, "2", "1")]


def test_a_steady_crash_is_neither_new_nor_growing():
    (group,) = compiled(*(record(n, broken("gasket"), days_ago=age) for n, age in enumerate((9, 8, 2, 1), 1))).groups
    assert (group.is_new, group.is_growing) == (False, False)


def test_an_incomplete_history_never_claims_new():
    text = body(record(1, broken("gasket")), history_is_complete=False)
    assert "**1. One report.**" in text
    assert "last eight weeks" not in text


def test_only_this_weeks_reports_that_need_a_person_cost_a_lookup():
    def by(name):
        return {"comments": (Comment(1, "Hm.", name),)}

    asked = []
    compiled(
        record(1, broken("gasket"), days_ago=9, issue=by("one")),
        record(2, crashes.CONFIRMED, issue=by("two")),
        record(3, broken("gasket"), issue=by("three")),
        has_role=asked.append,
    )
    assert asked == ["three"]


@pytest.mark.parametrize(
    ("comment", "answered"),
    [("/triage help", False), (" /TRIAGE\r\n\r\n/triage ask\r\n", False), ("Use 0.9.\n/triage ask", True)],
)
def test_a_command_alone_is_no_answer(comment, answered):
    one = record(1, broken("gasket"), issue={"comments": (Comment(1, comment, "maintainer", by_member=True),)})
    assert compiled(one).groups[0].answered is answered
    assert compiled(one, has_role=lambda login: True).groups[0].answered is answered


def test_a_row_without_its_thread_goes_by_who_commented():
    assert compiled(replace(record(1, broken("gasket"), answered=True), thread=None)).groups[0].answered


def test_advice_that_was_not_posted_waits_for_a_maintainer():
    held = record(1, crashes.SYMPTOM, title="[RFC] Reshape")
    assert f"- #1 `[RFC] Reshape`: `{crashes.RESHAPE_RULE}`; the issue is a proposal" in section("Nobody", held)
    assert "Only a next step" in section("Nobody", replace(held, told=(crashes.RESHAPE_RULE,)))
    assert body(record(1, crashes.SYMPTOM, answered=True)) is None


def test_a_known_cause_is_an_answer_only_if_it_was_told():
    labelled = record(1, crashes.CONFIRMED, issue={"labels": ("crash: known",)})
    assert "only labelled it" in section("Nobody", labelled)
    assert "the mode is labels" in section("Nobody", labelled, config=Config(mode="labels"))
    assert "keep rejecting" in section("Nobody", labelled, muted={crashes.FP16_RULE: ()})
    assert body(replace(labelled, told=(crashes.FP16_RULE,))) is None


def test_a_report_that_worked_before_shows_both_versions():
    one = record(1, broken("gasket") + "\n\nIt worked with 0.8.5, and fails with 0.9.1.")
    assert section("Worked before", one).endswith("- #1 `Crash`: worked in `0.8.5`, fails in `0.9.1`.")


def test_an_operating_systems_version_is_not_the_runtimes():
    one = record(1, broken("gasket") + "\nmacOS 15.1")
    assert one.report.versions
    assert "15.1" not in body(one)


def test_an_unlike_report_is_not_called_similar():
    other = record(1, crashes.CONFIRMED, days_ago=20, title="Crash of the app")
    assert compiled(other, record(2, broken("gasket"))).groups[0].similar == ()


def test_a_thousand_crashes_fit_and_what_is_left_out_is_counted():
    one = record(1, crashes.python_crash("RuntimeError: " + "😱 " * 500), title="😱" * 256)
    text = body(*(varied(one, number, fingerprint=str(min(number, 500))) for number in range(1, 1001)))
    shown = len(re.findall(r"(?m)^\*\*\d+\.", text))
    assert 60_000 < len(text.encode()) <= 65_536
    assert f"{500 - shown:,} more groups left out" in text
    assert f"and {501 - shown:,} more" in text
    assert text.count("<details>") == text.count("</details>") == 1


def test_issue_text_cannot_ping_link_or_format():
    hostile = "``` ` @everyone #99 </details><img src=x> [x](https://example.org) ghp_" + "a" * 30
    one = record(1, broken("gasket"), title=hostile)
    records = [varied(one, number, message=hostile, fingerprint=str(number)) for number in range(1, 13)]
    html = MarkdownIt().render(body(*records))
    outside_code = re.sub(r"(?s)<code>.*?</code>", "", html)
    assert html.count("@everyone") >= 24
    assert not any(text in outside_code for text in ("@everyone", "#99", "<img", "example.org"))
    assert "ghp_" not in html


@pytest.mark.parametrize("url", [None, "https://git.example.org/acme/widget/issues/1"])
def test_an_issue_that_cannot_be_linked_without_a_backlink_is_only_named(url):
    text = body(replace(record(1, broken("gasket")), url=url))
    assert "`#1`" in text
    assert "http" not in text


def test_a_week_is_named_by_its_latest_digest_day():
    assert week_of(END, "monday") == week_of(END + timedelta(days=6.9), "monday") == date(2025, 12, 15)
    assert week_of(END, "tuesday") == date(2025, 12, 9)
    assert marked_week(EXPECTED) == date(2025, 12, 15)
    assert marked_week("<!-- dejacrash:v1 digest week=soon -->") is None


@pytest.mark.parametrize(
    ("end", "days", "text"),
    [
        (date(2025, 12, 15), 1, "14 December 2025"),
        (date(2025, 12, 4), 7, "27 November – 3 December 2025"),
        (date(2026, 1, 5), 7, "29 December 2025 – 4 January 2026"),
    ],
)
def test_a_period_in_words(end, days, text):
    assert str(Period.before(datetime(end.year, end.month, end.day, tzinfo=UTC), timedelta(days=days))) == text
