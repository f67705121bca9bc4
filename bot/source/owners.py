"""Who owns a file, by CODEOWNERS."""

from functools import lru_cache

from codeowners import MASK, CodeOwners

from bot.source.files import Files
from bot.text.pattern import Pattern

PLACES = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")  # GitHub takes the first that exists
MAX_LINE = 2000


def owners_of(files: Files, commit: str, path: str) -> tuple[str, ...]:
    """Users and teams. An address is left out: it would be published."""
    place = next((place for place in PLACES if place in files.tree(commit).blobs), None)
    rules = _rules(files.text(commit, place)) if place else []
    return next((owners for pattern, owners in rules if pattern.search(path.replace(" ", MASK))), ())


@lru_cache(maxsize=8)
def _rules(text: str) -> list[tuple[Pattern, tuple[str, ...]]]:
    """The last line first. The library's patterns are run by RE2, and a line with an error is skipped, as on GitHub."""
    rules = []
    for line in reversed(text.splitlines()):
        if len(line) > MAX_LINE or "[" in (line := line.partition(" #")[0]):  # GitHub has no character classes
            continue
        for regex, _, owners, *_ in CodeOwners(line).paths:
            source = regex.pattern.replace(r"\Z", r"\z")
            rules.append((Pattern(source), tuple(dict.fromkeys(name for kind, name in owners if kind != "EMAIL"))))
    return rules
