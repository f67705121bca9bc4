"""Signs, in a report's title and wording, that its author is past the usual advice. See signs.yml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.extract.data_files import read_data_file
from bot.text.pattern import Pattern
from bot.triage.reply.advice import Advice

# "Is this a regression?" and "no idea what the cause is" claim nothing. The bound keeps removal linear.
_DOUBT = Pattern(
    r"(?i)\b(?:is|are|was|does|did|any|what|why|how|could (?:it|this)|might)\b[^.!?\n]{0,120}\?"
    r"|\b(?:not sure|no idea|wonder(?:ing)?|(?:do not|don't|cannot|can't) (?:know|tell|find|figure out))\b[^.!?,\n]*"
)


@dataclass(frozen=True, slots=True)
class Sign:
    reason: str
    patterns: dict[str, Pattern]  # by the text that they look at
    strong: bool
    unless_advice: Pattern | None
    also_links: bool

    def holds_back_cause(self, advice: Advice) -> bool:
        return self.strong and not (self.unless_advice and self.unless_advice.search(f"{advice.title} {advice.why}"))


def signs_in(title: str, reporters_words: str, body: str) -> list[Sign]:
    texts = {"title": title, "says": _DOUBT.remove(f"{title}\n{reporters_words}"), "shows": body}
    return [sign for sign in _signs() if any(each.search(texts[place]) for place, each in sign.patterns.items())]


@cache
def _signs() -> tuple[Sign, ...]:
    return tuple(
        Sign(
            reason=each["reason"],
            patterns={place: _any_of(each[place]) for place in ("title", "says", "shows") if place in each},
            strong=each.get("strong", False),
            unless_advice=_any_of(each["unless_advice"]) if "unless_advice" in each else None,
            also_links=each.get("also_links", False),
        )
        for each in read_data_file(Path(__file__).with_name("signs.yml"))
    )


def _any_of(sources: list[str]) -> Pattern:
    return Pattern("(?im)" + "|".join(sources))
