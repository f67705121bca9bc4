"""The built-in rules, read and checked once for each content, and from then on unpacked when a crash calls for one."""

import os
import pickle
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from pydantic import VERSION

from bot.cache import cached
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.matching.prefilter import Prefilter
from bot.diagnose.rules.rule import Rule

_PACKAGE = Path(__file__).resolve().parent


class _PackedRules(Mapping[str, Rule]):
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules: dict[str, Rule | bytes] = {rule.id: pickle.dumps(rule) for rule in rules}

    def __getitem__(self, rule_id: str) -> Rule:
        if isinstance(rule := self._rules[rule_id], Rule):
            return rule
        unpacked: Rule = pickle.loads(rule)
        self._rules[rule_id] = unpacked
        return unpacked

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


def builtin_directory() -> Path:
    in_wheel = _PACKAGE.parent / "knowledge"
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1] / "knowledge"


@cache
def builtin_knowledge() -> Knowledge:
    # This package holds the status tables, and the code that gives the cached objects their shape.
    return cached("rules", [VERSION.encode(), *_contents(builtin_directory()), *_contents(_PACKAGE)], _load)


def _load() -> Knowledge:
    from bot.diagnose.rules.loader import load_rules, rule_files, status_rules  # slow to import

    written = load_rules(rule_files(builtin_directory()), trusted=True).rules
    decoded = status_rules(trusted=True).rules
    layers = {rule.id: 0 for rule in written} | {rule.id: Knowledge.LAST_RESORT for rule in decoded}
    return Knowledge(_PackedRules(written + decoded), (Prefilter(written + decoded),), layers)


def _contents(folder: Path) -> Iterator[bytes]:
    """Without pathlib, which would take longer than the reading."""
    for parent, _, names in sorted(os.walk(folder)):
        for name in sorted(each for each in names if not each.endswith(".pyc")):
            with open(f"{parent}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                yield file.read()
