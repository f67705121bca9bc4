"""Asks a reporter for what is missing, with the recipe for their platform."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from bot.extract.data_files import read_data_file
from bot.report.reading import Report

_SAYS_IT_CRASHED = re.compile(r"(?i)\b(?:crash(?:es|ed|ing)|seg ?fault(?:s|ed|ing)?|segmentation fault|core dumped)\b")
_TITLE_SAYS_CRASH = re.compile(r"(?i)\bcrash\b(?! (?:report|handl|log|dump|course|recovery))")
_DENIED = re.compile(r"(?i)(?:\b(?:no|not|never|without|nothing|if|instead of)\b|n't)[^.,;\n]{0,20}$")
_REQUESTS = {
    "trace": "**A stack trace would show where this crashes.**",
    "symbols": "**The stack trace has only addresses, so it does not show where this crashes.**",
    "versions": "**Which versions does this happen with?**",
}


def says_it_crashed(report: Report) -> bool:
    title = report.text.partition("\n")[0]
    claims = [*_TITLE_SAYS_CRASH.finditer(title), *_SAYS_IT_CRASHED.finditer(report.text)]
    return any(not _DENIED.search(report.text[max(claim.start() - 40, 0) : claim.start()]) for claim in claims)


def missing(report: Report) -> str | None:
    """What keeps this report from being triaged, if anything does."""
    crash = report.primary
    if crash is None:
        return "trace" if says_it_crashed(report) else None
    if crash.frames and not any(frame.function or frame.file for frame in crash.frames):
        return "symbols"
    only_a_signal = crash.type.startswith("SIG") and not crash.frames and crash.fingerprint is None
    return "trace" if only_a_signal else None


def request(topic: str, report: Report) -> str:
    recipes = _recipes()
    if topic == "versions":
        runtime = next((name for name in report.runtimes if name in recipes["versions"]), "other")
        return f"{_REQUESTS[topic]} {recipes['versions'][runtime]}"
    platform = next(each for each in recipes["platforms"] if re.search(each.get("signs", ""), report.text, re.I))
    return f"{_REQUESTS[topic]} {platform[topic]}"


@cache
def _recipes() -> Any:
    return read_data_file(Path(__file__).with_name("recipes.yml"))
