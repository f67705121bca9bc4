"""The words that a matched rule has for one report."""

from dataclasses import dataclass

from bot.diagnose.matching.knowledge import Match
from bot.diagnose.rules.placeholders import fill
from bot.report.reading import Report
from bot.report.runtimes import runtime_id
from bot.text.quoting import mask


@dataclass(frozen=True, slots=True)
class Advice:
    title: str
    why: str
    workaround: str
    sources: tuple[str, ...]


def advice_for(match: Match, report: Report) -> Advice:
    rule, variant = match.rule, match.variant
    if variant:
        texts = (variant.title, variant.cause or rule.cause, variant.workaround)
        sources = tuple(dict.fromkeys(variant.sources + rule.sources))
    else:
        by_runtime = {runtime_id(name): text for name, text in rule.workaround_by_runtime.items()}
        steps = next((by_runtime[name] for name in report.runtimes if name in by_runtime), rule.workaround)
        texts, sources = (rule.title, rule.cause, steps or ""), rule.sources
    captures = {name: value for name, value in match.captures.items() if mask(value) == value}
    title, why, workaround = (fill(text or "", rule.capture_names, captures) for text in texts)
    return Advice(title, why, workaround, sources)
