"""Writes out one rule for each code in the tables. docs/status-codes.md describes their keys."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bot.diagnose.rules.documents import Document
from bot.extract.data_files import read_data_file

TABLES = Path(__file__).with_name("tables")

_FORM = re.compile(r"<(hex|decimal|unsigned|name|camel)>")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_WRAP = 1 << 32

Entry = Mapping[str, Any]


def status_documents() -> Iterator[Document]:
    for path in sorted(TABLES.glob("*.yml")):
        table = read_data_file(path)
        for key, code in table["codes"].items():
            rule_id = f"{path.stem}-{_WORD_BREAK.sub('-', key).lower()}"
            yield Document(f"{path} ({key})", {"id": rule_id, **_rule(table, key, code)})


def _rule(table: Entry, key: str, code: Entry) -> dict[str, Any]:
    forms = _forms(code["value"], table.get("prefix", "") + key, key)
    wordings = [each for each in table["wordings"] if abs(code["value"]) >= each.get("from", 0)]
    heading = f"{_filled(table['heading'], forms)} is `{forms['name']}`"
    stages = [(table["stages"][name], advice) for name, advice in code.get("at", {}).items()]
    quiet_if_named = code.get("quiet_if_named", table.get("quiet_if_named", "steps" not in code))
    return {
        "title": f"{heading}: {code['means']}",
        "runtime": table["runtime"],
        "certainty": code.get("certainty", "symptom"),
        "match": [_conditions(each, forms) for each in wordings],
        "unless": table.get("unless", []),
        "redundant_if": [{"context": {"regex": _filled(table["named"], forms)}}] if quiet_if_named else [],
        "cause": _filled(table["cause"], forms),
        "steps": _steps(table, code),
        "variants": [
            {
                "when": _conditions(stage, forms),
                "title": f"{heading}: {advice['means']}",
                "steps": _steps(table, advice),
                "examples": _filled(stage["examples"], forms),
            }
            for stage, advice in stages
        ],
        "sources": table["sources"],
        "examples": [example for each in wordings for example in _filled(each["examples"], forms)],
        "counterexamples": _filled(table["counterexamples"], forms),
    }


def _forms(value: int, name: str, key: str) -> dict[str, str]:
    """The ways to write one code."""
    unsigned = value % _WRAP
    return {
        "hex": f"{unsigned:X}",
        "decimal": str(unsigned - _WRAP if unsigned >= _WRAP // 2 else unsigned),
        "unsigned": str(unsigned),
        "name": name,
        "camel": "".join(word.capitalize() for word in _WORD_BREAK.split(key)),
    }


def _conditions(entry: Entry, forms: Mapping[str, str]) -> dict[str, Any]:
    """An entry's `message` is a regex, and its `if` holds further conditions as a rule writes them."""
    return {"message": {"regex": _filled(entry["message"], forms)}, **entry.get("if", {})}


def _steps(table: Entry, advice: Entry) -> list[Any]:
    return [*advice.get("steps", ()), *table.get("steps", ())]


def _filled(text: Any, forms: Mapping[str, str]) -> Any:
    if isinstance(text, list):
        return [_filled(each, forms) for each in text]
    return _FORM.sub(lambda found: forms[found[1]], text)
