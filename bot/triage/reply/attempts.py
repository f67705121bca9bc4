"""Whether a reporter has already tried the flags and variables that a rule would suggest."""

import re

from bot.diagnose.rules.placeholders import sentences
from bot.text.pattern import Pattern

_SETTING = re.compile(r"(?<=`)(?:--[a-z]+(?:-[a-z]+)+|[A-Z]+(?:_[A-Z]+)+(?:=[^\s`]+)?|[a-z]+\.[a-z_]+=\w+)")
_UNDOES = Pattern(r"(?i)\b(?:unset|is set|without|remove|drop|check)\b")  # using such a setting is no attempt
_TRIED = Pattern(r"(?i)\b(?:tried|no matter|even (?:with|after)|no (?:effect|difference))\b")
_SUGGESTS = Pattern(r"(?i)\b(?:you can|consider|try|please|hint)\b|^\s*#")  # as errors and commented-out lines do


def has_tried(workaround: str, reporters_words: str, body: str, *, needs_values: bool) -> bool:
    """For advice that leads with a setting: the reporter says that they tried it, or uses all that it names."""
    steps = [[] if _UNDOES.search(step) else _SETTING.findall(step) for step in sentences(workaround) if "`" in step]
    settings = [setting for step in steps for setting in step]
    if not (steps and steps[0]) or (needs_values and not all("=" in setting for setting in settings)):
        return False
    first = settings[0].lstrip("-").replace("_", "-")
    if any(first in line.replace("_", "-") and _TRIED.search(line) for line in reporters_words.split("\n")):
        return True
    lines = body.split("\n")
    return all(any(setting in line and not _SUGGESTS.search(line) for line in lines) for setting in settings)
