"""Which words stand for a report, and how reports that share them are ranked."""

import heapq
import math
import string
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from bot.report.reading import Report

HOLDERS_PER_WORD = 64  # only the newest are looked at, which bounds a lookup however large the history is

_TITLE, _ERROR, _PROSE, _IDENTITY = 2.0, 1.5, 1.0, 3.0
_READ = 8000  # characters
_SPLIT = 1000  # characters of a title, an error or the prose
_SEPARATORS = str.maketrans(dict.fromkeys(string.punctuation.replace("_", "").replace(".", ""), " "))
_RECENT_ISSUES = 200


def words_of(report: Report, title: str, *, origin: str = "", brief: bool = False) -> dict[str, float]:
    """Each with its weight. `brief` takes the title alone; `origin` is the path of the file that failed."""
    parts = [(_PROSE, [] if brief else _words(" ".join(islice(_prose(report.body), _SPLIT // 2 + 1)), 30))]
    if crash := report.primary:
        parts.append((_ERROR, _words(crash.headline, 24)))
        # By base name, so that a trace, a printed location and the repository's own path agree.
        paths = (origin, crash.location and crash.location.file, crash.culprit and crash.culprit.file)
        files = (path.replace("\\", "/").rpartition("/")[2] for path in paths if path)
        function = crash.culprit.function if crash.culprit else None
        parts.append((_ERROR, [_token(name) for name in (*files, function) if name]))
        parts.append((_ERROR, [_token(each.fingerprint) for each in report.crashes[1:3] if each.fingerprint]))
        parts.append((_IDENTITY, [_token(each) for each in (crash.fingerprint, *crash.fingerprint_parts) if each]))
    parts.append((_TITLE, _words(title, 20)))
    return {word: weight for weight, words in sorted(parts, key=lambda part: part[0]) for word in words}


def closest(words: Mapping[str, float], holders: Mapping[str, Sequence[int]], count: int) -> dict[int, float]:
    """The issues that share the most telling words, by number. A word tells more the fewer hold it."""
    scores: dict[int, float] = defaultdict(float)
    for word, weight in words.items():
        if numbers := holders.get(word):
            rarity = math.log(1 + 4 * HOLDERS_PER_WORD / len(numbers)) / (1 + len(numbers) // HOLDERS_PER_WORD)
            gain = weight * rarity
            for number in numbers:
                scores[number] += gain
    return {number: scores[number] for number in heapq.nlargest(count, scores, key=scores.__getitem__)}


def likeness(score: float, word_count: int, issues_between: int) -> float:
    """A long report shares words by chance, and a recent one is likelier to have the same cause."""
    return score / math.sqrt(word_count + 10) * (1 + 2 * _RECENT_ISSUES / (_RECENT_ISSUES + issues_between))


def _words(text: str, limit: int) -> list[str]:
    pieces = (piece.strip(".") for piece in text[:_SPLIT].lower().translate(_SEPARATORS).split())
    words = (word for piece in pieces for word in ([piece] if piece[:1].isdigit() else piece.split(".")))
    telling = (word for word in words if len(word) > 2 and not word.isdigit() and not word.startswith("0x"))
    return [_token(word) for word in islice(dict.fromkeys(telling), limit)]


def _token(word: str) -> str:
    """Both databases index such a token as it is, whatever their tokenizers make of the word."""
    return f"{zlib.crc32(word.encode(errors='replace')):x}"


def _prose(body: str) -> Iterator[str]:
    """Without code, and without an issue form's headings, boxes and comments, which all reports share."""
    in_code = False
    for line in map(str.strip, body[:_READ].splitlines()):
        if line.startswith("```"):
            in_code = in_code != (line.count("```") == 1)
        elif not in_code and not line.startswith(("#", "- [", "<", "_No response_")):
            yield from (word for word in line.split() if "://" not in word)
