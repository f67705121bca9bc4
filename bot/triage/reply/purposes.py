"""What an issue is for, where that is not help with a crash. See purposes.yml."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from bot.extract.data_files import read_data_file
from bot.report.reading import Report
from bot.text.pattern import Pattern

_TITLE_TAG = Pattern(r"\[(?P<bracketed>[^\[\]]{1,30})\]|^(?P<prefix>[\w ]{1,20}):")
_TYPE_HEADINGS = ("issue type", "type of issue")


@dataclass(frozen=True)
class Purpose:
    reason: str
    tags: Sequence[str] = ()
    headings: Sequence[str] = ()
    shows: Sequence[str] = ()
    steps_only: bool = False
    links: bool = False
    examples: Sequence[str] = ()

    def is_shown(self, tags: str, headings: str, body: str) -> bool:
        texts = zip(self._patterns, (tags, headings, body), strict=True)
        return any(pattern and pattern.search(text) for pattern, text in texts)

    @cached_property
    def _patterns(self) -> list[Pattern | None]:
        forms = (("(?im)^(?:{})$", self.tags), ("(?im)^(?:{})$", self.headings), ("(?m){}", self.shows))
        return [Pattern(form.format("|".join(sources))) if sources else None for form, sources in forms]


def purposes_of(report: Report) -> list[Purpose]:
    tags = [report.type, *((each["bracketed"] or each["prefix"]).strip() for each in _TITLE_TAG.find_all(report.title))]
    tags += [answer for heading, answer in report.fields.items() if heading.lower() in _TYPE_HEADINGS]
    return [each for each in known_purposes() if each.is_shown("\n".join(tags), "\n".join(report.fields), report.body)]


@cache
def known_purposes() -> tuple[Purpose, ...]:
    return tuple(Purpose(**each) for each in read_data_file(Path(__file__).with_name("purposes.yml")))
