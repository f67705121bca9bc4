"""What a reporter says, apart from the logs, code, quotations and form texts around it."""

import re
from collections.abc import Iterable

from bot.extract import Crash
from bot.extract.data_files import pattern_set
from bot.extract.logs.clean import FENCE, clean_text
from bot.text.pattern import Pattern

_HIDDEN = Pattern(r"(?s)<!--.*?-->")
_PASTED_IN_A_SENTENCE = 40  # characters in backticks
_SMALL_WORDS = frozenset({"i", "we", "my", "it", "the", "this", "is", "to", "but", "when", "with", "not"})
_CODE_SPAN = re.compile(r"`[^`\n]*`")


def reporters_words(body: str, crashes: Iterable[Crash]) -> str:
    printed = {line.strip() for crash in crashes for line in crash.excerpt.split("\n")}
    unfenced = "\n".join(_HIDDEN.remove(clean_text(body)).split(FENCE)[::2])
    lines = (line for line in unfenced.split("\n") if line.strip() and line.strip() not in printed)
    words = "\n".join(line.strip() for line in lines if not pattern_set("prose", "not_the_writers").found_in(line))
    return _CODE_SPAN.sub(lambda span: span[0] if len(span[0]) < _PASTED_IN_A_SENTENCE else "`…`", words)


def words_in_sentences(words: str) -> int:
    """Leaves out headings, version lists and unfenced output, which have few of English's small words."""
    lines = (line.lower().split() for line in words.split("\n"))
    return sum(len(line) for line in lines if len(_SMALL_WORDS.intersection(line)) > 1)
