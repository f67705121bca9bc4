"""The one way that issue text gets into what we write: as code, with secrets and home folders masked."""

import re

SECRET = "[secret]"
_MASKS = [
    (r"-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*-----)?", SECRET),
    (r"\b(?:gh[pousr]_|github_pat_|glpat-|hf_(?=[A-Za-z0-9]{20})|sk-|xox[a-z]-|AIza|nvapi-)[\w-]{16,}", SECRET),
    (r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*", SECRET),
    (r"(?i)\b(bearer |authorization: \w+ )[\w.~+/=-]{12,}", rf"\1{SECRET}"),
    (r"(?i)((?:password|passwd|secret|api[_-]?key|access[_-]?key)['\"]? ?[=:] ?['\"]?)[^\s'\"&,]{4,}", rf"\1{SECRET}"),
    # In these trackers a token is usually a word piece, so only a long value is masked.
    (r"(?i)((?:token|signature|\bsig)['\"]? ?[=:] ?['\"]?|--api[_-]key )[\w.%+/=-]{16,}", rf"\1{SECRET}"),
    (r"(?<=://)[^\s/:@]{1,100}:[^\s/@]{1,200}(?=@)", SECRET),
    (r"(?i)\b[a-z]:[\\/]+Users[\\/]+(?:[^\\/\n'\":]{1,40}(?=[\\/])|[^\\/\s'\":]+)", "~"),
    (r"(?:/mnt/[a-z])?/(?:home|Users)/[^/\s'\":]+", "~"),
]
# Control characters can drive a terminal, and direction marks can make text read as something else.
_INVISIBLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]"
_MASKING_MARGIN = 400  # so that the cut does not leave half of a secret, which no pattern would know


def mask(text: str) -> str:
    text = re.sub(_INVISIBLE, "", text)
    for pattern, replacement in _MASKS:
        text = re.sub(pattern, replacement, text)
    return text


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
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks}{language}\n{text}\n{ticks}"
