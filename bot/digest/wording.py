"""The wording of the digest."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from bot.digest.compiling import TREND_LENGTH, Digest, DigestEntry, Explanation, Group
from bot.digest.period import WEEK, week_marker
from bot.history.earlier import worth_linking
from bot.report.runtimes import display_name
from bot.text.links import issue_link
from bot.text.quoting import quote

MAX_BYTES = 65_000  # GitHub takes 65,536 characters, however it counts them
GROUPS_IN_FULL = 10  # in each section; the others get a line each, folded
MAX_ISSUES = 20
MAX_RULES = 8
MAX_ISSUES_PER_RULE = 8
MAX_VERSIONS = 5
_BARS = "▁▂▃▄▅▆▇█"
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Only github.com has an address for an issue that leaves no "mentioned this" on it.
_LINKABLE = re.compile(r"https://github\.com/[\w.-]{1,39}/[\w.-]{1,100}/issues/\d{1,12}", re.ASCII)


def digest_title(digest: Digest) -> str:
    return f"Crash digest, {digest.period}"


def digest_body(digest: Digest, week: date) -> str | None:
    """None for an empty week."""
    if digest.is_empty:
        return None
    closing = [*_short_sections(digest), *_trend(digest)]

    def body(shown: int) -> str:
        left_out = len(digest.groups) - shown
        note = [f"{_count(left_out, 'more group')} left out to fit; `dejacrash digest --json` lists them all."]
        parts = [_totals(digest), *_group_sections(digest.groups[:shown]), *(note if left_out else []), *closing]
        return f"{week_marker(week)}\n" + "\n\n".join(parts)

    sizes = range(1, len(digest.groups) + 1)
    return body(bisect_right(sizes, MAX_BYTES, key=lambda shown: len(body(shown).encode())))


def _totals(digest: Digest) -> str:
    reports = digest.reports()
    counts = Counter(report.outcome for report in reports)
    known, advised, unexplained = (counts[outcome] for outcome in Explanation)
    grouped = f", in {_count(len(digest.groups), 'group')}" if len(digest.groups) < unexplained else ""
    clauses = [
        (known, "got a known cause"),
        (advised, "a next step" if known else "got a next step"),
        (unexplained, f"{'is' if unexplained == 1 else 'are'} unexplained{grouped}"),
    ]
    *first, last = (f"{count:,} {text}" for count, text in clauses if count)
    listed = ", ".join([*first, f"and {last}"]) if first else last
    return f"**{_count(len(reports), 'crash report')}, {digest.period}:** {listed}."


def _group_sections(groups: Sequence[Group]) -> Iterator[str]:
    for answered, heading in ((False, "Nobody has answered"), (True, "Answered, but not yet a rule")):
        ranked = [(rank, group) for rank, group in enumerate(groups, 1) if group.answered is answered]
        if ranked:
            yield f"### {heading}"
        for rank, group in ranked[:GROUPS_IN_FULL]:
            yield from _in_full(rank, group)
        if rest := ranked[GROUPS_IN_FULL:]:
            yield f"<details><summary>{_count(len(rest), 'more group')}</summary>"
            yield "\n".join(_in_one_line(rank, group) for rank, group in rest)
            yield "</details>"


def _in_full(rank: int, group: Group) -> Iterator[str]:
    example, first = group.example, group.reports[0]
    size = f"{_in_words(len(group.reports)).capitalize()} report{'s' * (len(group.reports) > 1)}"
    standing = ", new" if group.is_new else ", growing" if group.is_growing else ""
    heading = f"{rank}. {size}{standing}"
    opening = f"**{heading}**{_earlier(group)}." if group.earlier else f"**{heading}.**"
    title = quote(first.title, limit=120) if len(group.reports) == 1 and first.title.strip() else ""
    issues = _issues(group.reports, MAX_ISSUES)
    yield " ".join(filter(None, [opening, _versions(group.reports), _place(example), issues, title]))
    if example.error:
        yield quote("\n".join(example.error), block=True, limit=240)
    yield from _what_to_do(group)


def _in_one_line(rank: int, group: Group) -> str:
    example = group.example
    error = quote(next(iter(example.error), example.culprit or example.title), limit=120)
    return f"{rank}. {error}: {_issues(group.reports, MAX_ISSUES)}{', new' if group.is_new else _earlier(group)}"


def _place(report: DigestEntry) -> str:
    """With its file, as `forward` and `__init__` are everywhere."""
    names = [quote(name, limit=100) for name in (report.culprit, report.culprit_file) if name and name != "<module>"]
    return f"In {' of '.join(names)}:" if names else ""


def _what_to_do(group: Group) -> Iterator[str]:
    best = max(group.reports, key=lambda report: (report.answered, bool(report.fingerprint), report.is_open))
    known = f"The rule `{best.rule}` knows this error, but not its cause. " if best.rule else ""
    if best.answered:
        yield f"{known}To reuse the answer: on {_link(best)}, comment `/triage learn <link to that comment>`."
    elif group.example.fingerprint or known:
        yield f"{known}Know the answer? On {_link(best)}, comment `/triage learn <workaround>`."
    elif best.is_open:
        yield f"Too little to tell this crash from others. On {_link(best)}, `/triage ask` asks for more."


def _earlier(group: Group) -> str:
    by_number = {report.number: report for report in group.earlier}
    links = ", ".join(_link(by_number[number]) for number in worth_linking(by_number))
    some = ", among them" if len(worth_linking(by_number)) < len(by_number) else ":"
    return f" ({_in_words(len(by_number))} earlier{some} {links})" if links else ""


def _versions(reports: Iterable[DigestEntry]) -> str:
    named = defaultdict(list)
    commonest = Counter(report.version for report in reports if report.version).most_common(MAX_VERSIONS)
    for (runtime, number), _ in commonest:
        named[runtime].append(quote(number, limit=40))
    text = "; ".join(f"{display_name(runtime)} {', '.join(numbers)}" for runtime, numbers in named.items())
    return f"{text}." if text else ""


def _short_sections(digest: Digest) -> Iterator[str]:
    reports = digest.reports()
    symptoms = [(report.rule, report) for report in reports if report.outcome is Explanation.NEXT_STEP]
    yield from _by_rule("Recognised symptoms", symptoms)
    regressions = [(report.rule, report) for report in reports if report.is_regression]
    yield from _by_rule("Regressions", regressions, "Reported on a version that has the fix.")
    # A correction often comes after its issue's digest, so it is listed for as long as the trend reaches back.
    corrected = [(rule, report) for report in reversed(digest.recent) for rule in report.corrected]
    yield from _by_rule("Rules that were corrected", corrected, "Maintainers overruled these, and they still match.")


def _by_rule(heading: str, entries: Iterable[tuple[str | None, DigestEntry]], note: str = "") -> Iterator[str]:
    by_rule = defaultdict(list)
    for rule, report in entries:
        by_rule[rule].append(report)
    ranked = sorted(by_rule.items(), key=lambda entry: -len(entry[1]))
    lines = [f"- `{rule}`: {_issues(reports, MAX_ISSUES_PER_RULE)}" for rule, reports in ranked[:MAX_RULES]]
    lines += [f"- and {_count(len(ranked) - MAX_RULES, 'more rule')}"] if len(ranked) > MAX_RULES else []
    yield from filter(None, [f"### {heading}", note, "\n".join(lines)] if lines else [])


def _trend(digest: Digest) -> Iterator[str]:
    if not digest.history_is_complete:
        yield "<sub>Not all earlier issues have been read, so there is no trend, and no crash is called new.</sub>"
        return
    ages = range(TREND_LENGTH - 1, -1, -1)
    starts = [digest.period.back(age).start for age in ages]
    periods = [digest.reports(age) for age in ages]
    rows = {
        "Reports": [len(reports) for reports in periods],
        "Unexplained": [sum(report.outcome is Explanation.UNEXPLAINED for report in reports) for reports in periods],
    }
    peak = max(rows["Reports"])
    lines = [f"{'From':<20}" + "".join(f"{start.day:>3} {start:%b}" for start in starts)]
    for name, counts in rows.items():
        bars = "".join(_BARS[-(-count * (len(_BARS) - 1) // peak)] for count in counts)
        lines.append(f"{name:<12}{bars}" + "".join(f"{count:>7}" for count in counts))
    unit = "weeks" if digest.period.end - digest.period.start == WEEK else "periods"
    yield f"### The last {_in_words(TREND_LENGTH)} {unit}"
    yield "```\n" + "\n".join(lines) + "\n```"


def _issues(reports: Sequence[DigestEntry], limit: int) -> str:
    links = ", ".join(_link(report) + ("" if report.is_open else " (closed)") for report in reports[:limit])
    return f"{links} and {len(reports) - limit:,} more" if len(reports) > limit else links


def _link(report: DigestEntry) -> str:
    return issue_link(report.number, report.url if _LINKABLE.fullmatch(report.url or "") else None)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _in_words(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else f"{number:,}"
