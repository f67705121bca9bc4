"""The digest's title and body."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from bot.digest import phrases
from bot.digest.compiling import TREND_LENGTH, Digest
from bot.digest.entries import DigestEntry, Explanation
from bot.digest.findings import PerhapsFixed
from bot.digest.period import WEEK, week_marker
from bot.digest.reports import groups_section, waiting_section
from bot.history.earlier import Earlier
from bot.history.twins import FixedTwin, TwinVerdict
from bot.source.model import Sign
from bot.text.quoting import fence, quote
from bot.triage.config import CONFIG_PATH

MAX_BYTES = 65_000  # GitHub takes 65,536 characters, however it counts them
MAX_LINES = 15  # in each of the lists that follow the reports
MAX_ISSUES_PER_RULE = 8
_LONGEST_LIST = 2000  # more lines than this never fit
_BAR_WIDTH = 24
_FIXES = {
    Sign.NAME_ADDED: "{name} was added by {change}",
    Sign.NAME_DROPPED: "the use of {name} was removed by {change}",
    Sign.ERROR_QUOTED: "its error is quoted by {change}",
    Sign.LINE_CHANGED: "its line, {place}, was changed by {change}",
}


def digest_title(digest: Digest) -> str:
    return f"Crash digest, {digest.period}"


def digest_body(digest: Digest, week: date) -> str | None:
    """None for an empty week. Past the size limit, the longest lists are cut first."""
    if digest.is_empty:
        return None

    def body(limit: int) -> str:
        return f"{week_marker(week)}\n" + "\n\n".join(_parts(digest, limit))

    if len((whole := body(_LONGEST_LIST)).encode()) <= MAX_BYTES:
        return whole
    return body(bisect_right(range(1, _LONGEST_LIST), MAX_BYTES, key=lambda limit: len(body(limit).encode())))


def _parts(digest: Digest, limit: int) -> Iterator[str]:
    ranked, lines = list(enumerate(digest.groups, 1)), min(limit, MAX_LINES)
    unanswered, answered = ([each for each in ranked if each[1].answered is wanted] for wanted in (False, True))
    yield _totals(digest)
    yield from _section(
        "Nobody has answered", [*groups_section(unanswered, limit), *waiting_section(digest.waiting, limit)]
    )
    fixed = [_perhaps_fixed(each) for each in digest.perhaps_fixed[:lines]]
    yield from _section("Open, but perhaps fixed", [phrases.bullets(fixed, len(digest.perhaps_fixed))])
    yield from _section("Answered, but not yet a rule", groups_section(answered, limit))
    regressions = [_regression(each) for each in digest.regressions[:limit]]
    yield from _section("Worked before, and regressions", [phrases.bullets(regressions, len(digest.regressions))])
    yield from _section("Rules that were corrected", _corrected(digest, lines))
    yield from _trend(digest)


def _section(heading: str, parts: Iterable[str]) -> list[str]:
    shown = list(filter(None, parts))
    return [f"### {heading}", *shown] if shown else []


def _totals(digest: Digest) -> str:
    reports = digest.reports()
    if not reports:
        return f"**No crash reports, {digest.period}.**"
    counts = Counter(report.explanation for report in reports)
    known, advised, unexplained = (counts[each] for each in Explanation)
    grouped = f", in {phrases.count(len(digest.groups), 'group')}" if len(digest.groups) < unexplained else ""
    has = "has" if (known or advised) == 1 else "have"
    clauses = [
        (known, f"{has} a cause or a fix"),
        (advised, "a next step" if known else f"{has} a next step"),
        (unexplained, f"{'is' if unexplained == 1 else 'are'} unexplained{grouped}"),
    ]
    *first, last = (f"{count:,} {text}" for count, text in clauses if count)
    listed = ", ".join([*first, f"and {last}"]) if first else last
    return f"**{phrases.count(len(reports), 'crash report')}, {digest.period}:** {listed}."


def _perhaps_fixed(found: PerhapsFixed) -> str:
    issue, lead = found.report.issue, found.lead
    if lead is None:
        return f"{phrases.titled(issue)}: {_twin(found.twin) if found.twin else ''}."
    ground = _FIXES[lead.sign].format(
        name=quote(lead.name, limit=80),
        place=phrases.place(lead.place, issue) if lead.place else "",
        change=phrases.change(lead.commit, issue),
    )
    return f"{phrases.titled(issue)}: {ground}{f', in {phrases.version(lead.release)}' if lead.release else ''}."


def _twin(twin: FixedTwin) -> str:
    fix, issue = twin.fix, twin.issue
    by = phrases.link(fix.pull, issue) if fix.pull else fix.commit and quote(fix.commit[:9])
    how = ", ".join(filter(None, [by and f"by {by}", fix.release and f"in {phrases.version(fix.release)}"]))
    if twin.is_own:
        return f"a maintainer says that it was fixed {how}"
    return f"the same error in {phrases.link(issue.number, issue)} was fixed {how}"


def _regression(report: DigestEntry) -> str:
    grounds = []
    if report.worked_before:
        good, bad = (name and phrases.version(name) for name in report.worked_before)
        grounds += [", ".join(filter(None, [good and f"worked in {good}", bad and f"fails in {bad}"]))]
    if report.is_regression:
        grounds += [f"{phrases.versions([report]) or 'its version'} has the fix for `{report.rule}`, which matches"]
    if (twin := report.twin) and twin.verdict is TwinVerdict.REGRESSION:
        grounds += [f"{_twin(twin)}, and {phrases.version(twin.installed) if twin.installed else 'its build'} has that"]
    return f"{phrases.titled(report.issue)}: {'; '.join(grounds)}."


def _corrected(digest: Digest, limit: int) -> Iterator[str]:
    # A correction often comes after its issue's digest, so it is listed for as long as the trend reaches back.
    overruled = defaultdict(list)
    for report in reversed(digest.recent):
        for rule in report.corrected:
            overruled[rule].append(report.number)
    beside = next((each.issue for each in digest.recent), Earlier(0))

    def listed(by_rule: Iterable[tuple[str, Sequence[int]]]) -> str:
        ranked = sorted(by_rule, key=lambda each: -len(each[1]))
        lines = [f"{quote(rule)}: {_numbers(numbers, beside)}" for rule, numbers in ranked[:limit]]
        return phrases.bullets(lines, len(ranked))

    if digest.muted:
        undo = f"To undo that, list one under `trusted_rules` in `{CONFIG_PATH}`."
        yield f"These were rejected so often that they no longer speak unasked. {undo}\n{listed(digest.muted.items())}"
    if speaking := [each for each in overruled.items() if each[0] not in digest.muted]:
        yield f"Maintainers overruled these, and they still match.\n{listed(speaking)}"


def _numbers(numbers: Sequence[int], beside: Earlier) -> str:
    links = ", ".join(phrases.link(number, beside) for number in sorted(numbers, reverse=True)[:MAX_ISSUES_PER_RULE])
    return f"{links} and {len(numbers) - MAX_ISSUES_PER_RULE:,} more" if len(numbers) > MAX_ISSUES_PER_RULE else links


def _trend(digest: Digest) -> Iterator[str]:
    if not digest.history_is_complete:
        yield "<sub>Not all earlier issues have been read, so there is no trend, and no crash is called new.</sub>"
        return
    periods = {digest.period.back(age).start: digest.reports(age) for age in reversed(range(TREND_LENGTH))}
    if not any(list(periods.values())[:-1]):
        return
    scale = min(1.0, _BAR_WIDTH / max(map(len, periods.values())))
    lines = ["From    Reports  Unexplained"]
    for start, reports in periods.items():
        unexplained = sum(report.explanation is Explanation.UNEXPLAINED for report in reports)
        bar = ("█" * round(unexplained * scale)).ljust(round(len(reports) * scale), "░")
        lines.append(f"{start.day:>2} {start:%b}{len(reports):>9}{unexplained:>13}  {bar}".rstrip())
    unit = "weeks" if digest.period.end - digest.period.start == WEEK else "periods"
    yield f"### The last {phrases.in_words(TREND_LENGTH)} {unit}"
    yield fence("\n".join(lines))
