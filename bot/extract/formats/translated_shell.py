"""The shell's word for a signal, in other languages than English."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import TRANSLATIONS
from bot.text.pattern import Pattern

_VERDICT = Pattern(rf"(?:^|\d +|zsh: )(?P<message>(?P<words>{'|'.join(TRANSLATIONS)})(?: *[(（][^()]+[)）]|$|  ))")


def read_verdict(lines: Sequence[str], index: int) -> Finding | None:
    found = _VERDICT.search(lines[index])
    return Finding("shell", index, index + 1, TRANSLATIONS[found["words"]], found["message"].strip()) if found else None


FORMATS = (Format("|".join(TRANSLATIONS), read_verdict),)
