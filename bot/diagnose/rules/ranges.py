"""Bounds on a version or a setting, such as ">=1.2,<2"."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from packaging.version import Version

from bot.diagnose.rules.verdict import parse_version
from bot.report.environment.settings import Setting

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}


def check_version_range(text: str) -> str:
    if not all(sign and parse_version(limit) is not None for sign, limit in _bounds(text)):
        raise ValueError('must be a range such as ">=1.2,<2" or "<b4521"')
    return text


def check_setting_value(text: str) -> str:
    if text.startswith(tuple(_OPERATORS)) and not all(sign and _number(n) is not None for sign, n in _bounds(text)):
        raise ValueError('a bound must be a number, as in ">=0.95"')
    return text


def versions_within(versions: Sequence[str], text: str) -> bool | None:
    """None unless the versions that a report names all give the same answer."""
    outcomes = {_within(version, text) for version in versions}
    return outcomes.pop() if len(outcomes) == 1 else None


def setting_fits(setting: Setting, wanted: str) -> bool:
    if wanted == "true":
        return setting.is_set
    if not wanted.startswith(tuple(_OPERATORS)):
        return setting.has_value(wanted)
    value = _number(setting.value or "")
    return value is not None and all(_OPERATORS[sign](value, _number(limit)) for sign, limit in _bounds(wanted))


def _bounds(text: str) -> list[tuple[str, str]]:
    parts = [part.strip() for part in text.split(",")]
    signs = [next((sign for sign in _OPERATORS if part.startswith(sign)), "") for part in parts]
    return [(sign, part.removeprefix(sign).strip()) for sign, part in zip(signs, parts, strict=True)]


def _within(version: str, text: str) -> bool | None:
    outcomes = {_compare(parse_version(version), sign, parse_version(limit)) for sign, limit in _bounds(text)}
    return False if False in outcomes else None if None in outcomes else True


def _compare(ours: Version | int | None, sign: str, limit: Version | int | None) -> bool | None:
    if isinstance(ours, int) and isinstance(limit, int):
        return _OPERATORS[sign](ours, limit)
    if not (isinstance(ours, Version) and isinstance(limit, Version)):
        return None
    if ours < limit and len(ours.release) < len(limit.release) and ours.release == limit.release[: len(ours.release)]:
        return None  # "2.17" may stand for any 2.17.x
    # A nightly or a candidate of 2.0 is not "<2".
    exact = limit.is_prerelease or limit.is_postrelease
    return _OPERATORS[sign](Version(ours.public if exact else ours.base_version), limit)


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
