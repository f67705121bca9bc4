"""Fills a rule's text with what its regexes captured. The text is never run as a template."""

import re
from collections.abc import Collection, Mapping

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SAFE_CAPTURE = re.compile(r"[\w:.+-]{1,80}", re.ASCII)
_SENTENCE_END = re.compile(r"(?<=[.!?\n])(?=\s+[^\sa-z])")
# A reporter must not be able to choose what the project tells people to visit or install.
_URL_OR_INSTALL = re.compile(
    r"(?://|www\.|\]\()\S*"
    r"|\b(?:pip[x3]?|uv|apt|apt-get|dnf|yum|apk|brew|conda|mamba|npm|yarn|cargo|gem|pod|poetry)"
    r" [^`\n]{0,40}?\b(?:install|add|i)\b[^`\n]*"
    r"|\b(?:curl|wget|git clone|docker (?:pull|run)) [^`\n]*"
)


def unsafe_placeholder(text: str, names: Collection[str]) -> str | None:
    spans = _URL_OR_INSTALL.findall(text)
    return next((name for span in spans for name in _PLACEHOLDER.findall(span) if name in names), None)


def sentences(text: str) -> list[str]:
    """Each with the white space before it, so that joining any of them keeps the layout."""
    return _SENTENCE_END.split(text)


def fill(text: str, names: Collection[str], captures: Mapping[str, str]) -> str:
    """Replaces `{name}` for the given names, as code. A sentence whose capture is missing or odd is left out."""
    values = {name: value for name, value in captures.items() if _SAFE_CAPTURE.fullmatch(value)}
    missing = set(names) - values.keys()
    kept = "".join(part for part in sentences(text) if missing.isdisjoint(_PLACEHOLDER.findall(part)))

    def replace(found: re.Match[str]) -> str:
        if found[1] not in names:
            return found[0]
        inside_code = kept.count("`", 0, found.start()) % 2
        return values[found[1]] if inside_code else f"`{values[found[1]]}`"

    return _PLACEHOLDER.sub(replace, kept).strip()
