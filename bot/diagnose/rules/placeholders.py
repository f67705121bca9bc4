"""Fills a rule's text with what its regexes captured. The text is never run as a template."""

from collections.abc import Collection, Mapping

from bot.text.pattern import Groups, Pattern

_PLACEHOLDER = Pattern(r"\{(?P<name>\w+)\}")
_PLACEHOLDER_OR_TICK = Pattern(rf"`|{_PLACEHOLDER.source}")
_SAFE_CAPTURE = Pattern(r"[\w:.+-]{1,80}")
_PIECE = Pattern(r"(?P<space>\s*)(?P<word>\S+)")
# A reporter must not be able to choose what the project tells people to visit or install.
_URL_OR_INSTALL = Pattern(
    r"(?://|www\.|\]\()\S*"
    r"|\b(?:pip[x3]?|uv|apt|apt-get|dnf|yum|apk|brew|conda|mamba|npm|yarn|cargo|gem|pod|poetry)"
    r" [^`\n]{0,40}?\b(?:install|add|i)\b[^`\n]*"
    r"|\b(?:curl|wget|git clone|docker (?:pull|run)) [^`\n]*"
)


def unsafe_placeholder(text: str, names: Collection[str]) -> str | None:
    spans = (span["all"] for span in _URL_OR_INSTALL.find_all(text))
    return next((name for span in spans for name in _names_in(span) if name in names), None)


def sentences(text: str) -> list[str]:
    """Each with the white space before it, so that joining any of them keeps the layout."""
    found: list[list[str]] = [[]]
    for piece in _PIECE.find_all(text):
        space, last = piece["space"], "".join(found[-1][-1:])
        if last and not "a" <= piece["word"][0] <= "z" and (last.endswith((".", "!", "?")) or "\n" in space[:-1]):
            found.append([])
        found[-1].append(piece["all"])
    return ["".join(pieces) for pieces in found]


def fill(text: str, names: Collection[str], captures: Mapping[str, str]) -> str:
    """Replaces `{name}` for the given names, as code. A sentence whose capture is missing or odd is left out."""
    if "{" not in text:
        return text
    values = {name: value for name, value in captures.items() if name in names and _SAFE_CAPTURE.fullmatch(value)}
    missing = set(names) - values.keys()
    return _substitute("".join(part for part in sentences(text) if missing.isdisjoint(_names_in(part))), values)


def without_captures(text: str, names: Collection[str]) -> str:
    """For a reader who has no report at hand: `{op}` becomes `<op>`, as in a command's usage."""
    return _substitute(text, {name: f"<{name}>" for name in names})


def _names_in(text: str) -> list[str]:
    return [each["name"] for each in _PLACEHOLDER.find_all(text)]


def _substitute(text: str, values: Mapping[str, str]) -> str:
    inside_code = False

    def replace(found: Groups) -> str:
        nonlocal inside_code
        inside_code ^= found["all"] == "`"
        if (value := values.get(found["name"])) is None:
            return found["all"]
        return value if inside_code else f"`{value}`"

    return _PLACEHOLDER_OR_TICK.replace(text, replace).strip()
