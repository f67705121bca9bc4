"""Takes "upgrade" out of advice where a known fix makes it wrong."""

from bot.diagnose.rules.placeholders import sentences
from bot.text.pattern import Pattern

_ADVISES_UPGRADE = Pattern(r"(?i)\bupgrad(?:e|ing)\b|\bupdate to\b")


def without_upgrading(step: str) -> str:
    return "".join(part for part in sentences(step) if not _ADVISES_UPGRADE.search(part)).strip()
