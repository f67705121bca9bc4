"""The literal pieces of error text that a rule needs, with the "and" and "or" between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.diagnose.rules.pattern import RulePattern, squeeze
from bot.diagnose.rules.rule import Rule

# It splits a rule's regex, of 2,000 characters at most, and never meets a report.
_TOKEN = re.compile(
    r"(?P<flags>\(\?[a-zA-Z-]+\))"
    r"|(?P<open>\((?:\?(?:P?<\w+>|[a-zA-Z-]*:))?)"
    r"|(?P<optional>(?:[?*]|\{0(?:,\d*)?\})\??)"
    r"|(?P<gap>\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\[pPx]\{\w+\}|\\x\w\w|\\\d{1,3}|\\[pP]\w|\\\w"
    r"|\{\d+(?:,\d*)?\}\??|\+\??|[.^$])"
    r"|(?P<close>\))|(?P<bar>\|)"
    r"|\\?(?P<literal>.)",
    re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Wording", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Wording", ...]


Wording = str | AllOf | AnyOf


def wording_of(rule: Rule) -> Wording:
    """Frames and exception types are names that a compiler puts together, so they are left out."""
    return AnyOf(
        tuple(AllOf(tuple(map(wording_of_pattern, each.message + each.context + each.text))) for each in rule.match)
    )


def fragments(wording: Wording) -> Iterator[str]:
    if isinstance(wording, str):
        yield wording
    else:
        for part in wording.parts:
            yield from fragments(part)


def wording_of_pattern(pattern: RulePattern) -> Wording:
    if pattern.any:
        return AnyOf(tuple(map(wording_of_pattern, pattern.any)))
    if pattern.regex is None:
        return squeeze(pattern.text or "")
    return "" if "\\Q" in pattern.regex else _of_group(_TOKEN.finditer(pattern.regex))


def _of_group(tokens: Iterator[re.Match[str]]) -> Wording:
    """Reads up to the group's closing bracket."""
    branches: list[list[Wording]] = [[""]]
    for token in tokens:
        parts = branches[-1]
        match token.lastgroup, parts[-1]:
            case "close", _:
                break
            case "bar", _:
                branches.append([""])
            case "open", _:
                parts.append(_of_group(tokens))
            case "literal", str(run):
                parts[-1] = run + token["literal"]
            case "literal", _:
                parts.append(token["literal"])
            case "optional", last:
                parts[-1:] = [last[:-1] if isinstance(last, str) else "", ""]
            case "gap", _:
                parts.append("")
    return AnyOf(tuple(AllOf(tuple(parts)) for parts in branches))
