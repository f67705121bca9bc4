"""Compares the bot's results with the labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.text.pattern import Pattern
from evaluation.cases import Case

Result = dict[str, Any]  # a line of `scan --json`
_OUT_OF_SIGHT = Pattern(r"(?s)<!--.*?-->|<details>.*?</details>|<sub>.*?</sub>|\]\([^)]*\)")
_FENCED = Pattern(r"(?s)```.*?```")


@dataclass(frozen=True, slots=True)
class Score:
    measure: str
    case: str
    passed: bool
    got: object


def scores(cases: Sequence[Case], results: Sequence[Result]) -> Iterator[Score]:
    for case, result in zip(cases, results, strict=True):
        yield from _reading(case, result)
        yield from _reply(case, result)
    yield from _grouping([(case, _primary(r).get("fingerprint")) for case, r in zip(cases, results, strict=True)])


def visible_words(result: Result) -> int:
    return len(_FENCED.remove(_visible(result)).split())


def _reading(case: Case, result: Result) -> Iterator[Score]:
    expected, crash = case.expected, _primary(result)
    error = f"{crash['type']}: {crash['message']}" if crash else ""
    yield Score("crash found" if expected.crash else "no false crash", case.name, bool(crash) == expected.crash, error)
    for measure, wanted, got in (
        ("message", expected.message, error),
        ("culprit", expected.culprit, crash.get("culprit")),
    ):
        if wanted:
            yield Score(measure, case.name, wanted in (got or ""), got)


def _reply(case: Case, result: Result) -> Iterator[Score]:
    expected, shown = case.expected, _visible(result)
    if expected.rule is not None:
        rule = next((match["id"] for match in result["matches"] if match["crash"] == 0), "")
        yield Score("rule", case.name, rule == expected.rule, rule)
    if expected.reply is not None:
        yield Score("speaks or not", case.name, bool(shown) == expected.reply, shown)
    if expected.says or expected.avoids:
        fits = all(text in shown for text in expected.says) and not any(text in shown for text in expected.avoids)
        yield Score("reply fits", case.name, fits, shown)


def _grouping(fingerprinted: Sequence[tuple[Case, str | None]]) -> Iterator[Score]:
    """Each report is compared with the first of its group, and with the first that has its fingerprint."""
    by_group, by_fingerprint = dict[str, str | None](), dict[str, str]()
    for case, fingerprint in fingerprinted:
        if (group := case.expected.group) is None:
            continue
        if group in by_group:
            yield Score(
                "twins merged", case.name, fingerprint is not None and fingerprint == by_group[group], fingerprint
            )
        by_group.setdefault(group, fingerprint)
        first = by_fingerprint.setdefault(fingerprint, group) if fingerprint else group
        yield Score("others apart", case.name, first == group, f"the fingerprint of {first}")


def _primary(result: Result) -> Result:
    return next(iter(result["crashes"]), {})


def _visible(result: Result) -> str:
    return _OUT_OF_SIGHT.remove(result["comment"] or "").strip()
