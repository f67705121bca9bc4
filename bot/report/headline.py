"""A crash in one line, for people."""

from bot.extract import Crash
from bot.text.quoting import shorten

_OUR_WORDS = ("error", "assertion")  # types that add nothing to a crash's own words
_TELLS_ENOUGH = 60  # characters


def error_text(crash: Crash) -> str:
    return crash.message if crash.message and crash.type in _OUR_WORDS else crash.headline


def error_line(crash: Crash, limit: int = 200) -> str:
    """Masked plain text, with the culprit where the error alone says little."""
    text = error_text(crash)[:2000].partition("\n")[0]
    culprit = crash.culprit and (crash.culprit.function or crash.culprit.module or crash.culprit.file)
    place = f"in {culprit}" if culprit not in (None, "<module>") and len(text) < _TELLS_ENOUGH else ""
    return shorten(" ".join(f"{text} {place}".split()) or "a stack trace", limit)
