"""The one way that issue text gets into what we write: as code, with secrets and home folders masked."""

from collections.abc import Callable

from bot.text.pattern import Groups, Pattern, PatternSet

SECRET = "[secret]"
_SECRETS = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*-----)?",
    # With its dots, as an installation's token may be `ghs_APPID_JWT`.
    r"\b(?:gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|AIza|nvapi-)[\w-]{16,}(?:\.[\w-]+)*",
    r"\bhf_[A-Za-z0-9]{20}[\w-]*|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
    r"(?i)\b(?P<before>bearer |authorization: \w+ )[\w.~+/=-]{12,}",
    r"(?i)(?P<before>(?:password|passwd|secret|api[_-]?key|access[_-]?key)['\"]? ?[=:] ?['\"]?)[^\s'\"&,]{4,}",
    # In these trackers a token is usually a word piece, so only a long value is masked.
    r"(?i)(?P<before>(?:token|signature|\bsig)['\"]? ?[=:] ?['\"]?|--api[_-]key )[\w.%+/=-]{16,}",
    r"(?P<before>://)[^\s/:@]+:[^\s/@]+(?P<after>@)",
)
_HOMES = (
    r"(?i)\b[a-z]:[\\/]+Users[\\/]+(?:[^\\/\n'\":]{1,40}(?P<after>[\\/])|[^\\/\s'\":]+)",
    r"(?:/mnt/[a-z])?/(?:home|Users)/[^/\s'\":]+",
)
_MASKS = PatternSet(_SECRETS + _HOMES)
# Control characters can drive a terminal, and direction marks can make text read as something else.
_INVISIBLE = Pattern("[\\x00-\\x08\\x0b-\\x1f\\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")
_BACKTICKS = Pattern("```+")
_MASKING_MARGIN = 400  # so that the cut does not leave half of a secret, which no pattern would know


def mask(text: str) -> str:
    text = text if text.isprintable() else _INVISIBLE.remove(text)  # which also replaces lone surrogates
    for position in _MASKS.matching(text):
        text = _MASKS[position].replace(text, _masked_by(SECRET if position < len(_SECRETS) else "~"))
    return text


def _masked_by(stand_in: str) -> Callable[[Groups], str]:
    return lambda found: found.get("before", "") + stand_in + found.get("after", "")


def shorten(text: str, limit: int) -> str:
    """Masked plain text of at most `limit` characters, for HTML and terminals."""
    masked = mask(text[: limit + _MASKING_MARGIN])
    return masked if len(masked) <= limit else masked[: limit - 1] + "…"


def quote(text: str, *, block: bool = False, limit: int = 200) -> str:
    """Markdown that cannot ping, link or format. Not for tables or `<summary>`; a block needs a blank line before it.

    `limit` applies to each line of a block.
    """
    if not block:
        return "`" + (shorten(" ".join(text.split()), limit).replace("`", "'").strip() or " ") + "`"
    return fence("\n".join(shorten(line, limit) for line in text.split("\n")))


def fence(text: str, language: str = "") -> str:
    ticks = "`" * max([3, *(len(run["all"]) + 1 for run in _BACKTICKS.find_all(text))])
    return f"{ticks}{language}\n{text}\n{ticks}"
