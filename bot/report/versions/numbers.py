"""What a version number looks like, and its one spelling."""

import re

from bot.report.runtimes import catalogue, is_operating_system

_RELEASE = r"[0-9]{1,8}(?:\.[0-9]{1,8}){1,3}"
_PRERELEASE = r"(?:[-._ ]?(?:alpha|beta|rc)\.?[0-9]{0,14}|[ab][0-9]{1,14})?"
_POST = r"(?:[-._ ]?post[0-9]{1,9})?"
_DEVELOPMENT = r"(?:[-._ ]?(?:dev|nightly|snapshot)(?:[-.]?[0-9]{1,14}|\b)|-[0-9]{1,6}-g[0-9a-f]{7,40})?"
_LOCAL = r"(?:\+[a-z0-9]+(?:[._][a-z0-9]+)*)?"

# All suit `re` and RE2, and expect lower case.
VERSION = _RELEASE + _PRERELEASE + _POST + _DEVELOPMENT + _LOCAL
COMMIT = r"[0-9a-f]{7,40}"
SYSTEM = r"[1-9][0-9]?(?:\.[0-9]{1,2}){0,2}"
BUILD = r"[1-9][0-9]{2,4}"  # a shallow clone counts its builds from 0 or 1

_PARTS = re.compile(r"(?P<release>\d+(?:\.\d+)+)(?P<stage>.*?)(?:-(?P<commits>\d+)-(?P<commit>g\w+))?(?P<local>\+.*)?")
_STAGE = re.compile(r"([a-z]+)[-.]?(\d*)")
_SPELLINGS = {"alpha": "a", "beta": "b", "post": ".post", "dev": ".dev", "nightly": ".dev", "snapshot": ".dev"}


def normalised(runtime: str, number: str) -> str | None:
    """The number as PEP 440 spells it, or as a build; None if the runtime has no such versions."""
    entry = catalogue().get(runtime)
    parts = _PARTS.fullmatch(number)
    if entry and entry.builds:
        return None if parts else entry.builds + number.removeprefix(entry.builds)
    if entry and is_operating_system(runtime):
        return number if re.fullmatch(entry.releases or SYSTEM, number) else None
    if not parts or not parts["release"].strip("0."):
        return None
    if entry and entry.releases and not re.fullmatch(entry.releases, parts["release"]):
        return None
    stage = "".join(_SPELLINGS.get(word, word) + (count or "0") for word, count in _STAGE.findall(parts["stage"]))
    if int(parts["commits"] or 0):  # `git describe`, some commits after a tag
        return f"{parts['release']}{stage}.dev{parts['commits']}+{parts['commit']}"
    return parts["release"] + stage + (parts["local"] or "")


def is_commit(text: str) -> bool:
    """A hash has both letters and digits, unlike a date or a word."""
    return bool(re.fullmatch(COMMIT, text)) and not text.isdigit() and not text.isalpha()


def abbreviates(short: str, full: str) -> bool:
    """Whether both can name one installation, as 2.7 and 2.7.1+cu126 do."""
    rest = full.removeprefix(short)
    return full.startswith(short) and (not rest or rest[0] == "+" or (rest[0] == "." and rest[1].isdigit()))
