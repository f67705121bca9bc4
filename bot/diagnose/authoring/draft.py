"""Drafts a rule from one crash: as wide as its fingerprint, and made of literal text only."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from bot.diagnose.matching.conditions import frame_place
from bot.diagnose.rules.pattern import squeeze
from bot.extract import Crash
from bot.extract.identity.culprit import find_caller
from bot.extract.identity.fingerprint import fingerprint, identifying_texts
from bot.extract.identity.message import is_signal_only
from bot.text.pattern import Pattern

_MIN_FRAGMENT = 4
_MAX_FRAGMENTS = 6
_LOOSE_ENDS = " \"'`,.:;"  # pasting and rewording change these
_SOURCE_FILE = Pattern(r"\b(?P<name>[\w-]+\.(?:c|cc|cpp|cu|cuh|h|hpp|mm|rs|swift))[:(]\d")
_EXCEPTION_NAME = Pattern(r"\w*(?:Error|Exception)")


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    yaml: str


def draft_conditions(crash: Crash) -> list[dict[str, Any]]:
    """Candidates, the widest first. None when the crash has too little to tell it from others."""
    if crash.fingerprint is None:
        return []
    pieces = (squeeze(text).strip(_LOOSE_ENDS) for text in identifying_texts(crash))
    texts = [piece for piece in dict.fromkeys(pieces) if len(piece) >= _MIN_FRAGMENT][:_MAX_FRAGMENTS]
    what: dict[str, Any] = {} if is_signal_only(crash.type, crash.message) or not texts else {"message": texts}
    # As the fingerprint does, do without frames where that is enough: one of two reports often has none.
    frameless = replace(crash, frames=(), culprit=None)
    candidates = [what] if what and fingerprint(frameless) == crash.fingerprint else []
    files = [found["name"] for found in _SOURCE_FILE.find_all(crash.excerpt)][:3]
    sources = [name for name in files if fingerprint(frameless, name) == crash.fingerprint]
    candidates += [{**what, "context": name} for name in sources[:1] if what]
    if _EXCEPTION_NAME.fullmatch(name := crash.type.rpartition(".")[2]):
        what = {"type": name, **what}
    if (caller := find_caller(crash.frames)) and caller.function:
        is_python = (caller.file or "").endswith(".py")  # elsewhere, only some tools print the file
        candidates.append({**what, "culprit": frame_place(caller) if is_python else caller.function})
    return candidates


def draft_rule(
    conditions: dict[str, Any],
    *,
    example: str,
    runtime: str,
    title: str,
    workaround: str,
    fixed_in: str = "",
    sources: Sequence[str] = (),
    outranks: Sequence[str] = (),
) -> Draft:
    # A hash, since the id ends up in a branch name and a commit, which must hold no issue text.
    rule_id = f"learned-{hashlib.sha256(repr(conditions).encode()).hexdigest()[:8]}"
    rule = {
        "id": rule_id,
        "title": title,
        "runtime": runtime,
        "certainty": "suspected",
        "match": [conditions],
        "outranks": [other for other in outranks if other != rule_id],
        "workaround": workaround,
        "workaround_confirmed": bool(fixed_in and workaround),  # whoever knows the fix knows the cause
        "fixed_in": {runtime: fixed_in} if fixed_in else {},
        "sources": list(sources),
        "examples": [example],
    }
    given = {key: value for key, value in rule.items() if value}
    return Draft(rule_id, yaml.dump(given, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(str, _Dumper.represent_str)
