"""The files under data/, and lists of patterns that are tried all at once."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bot.text.pattern import PatternSet

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load_table(name: str) -> Any:
    return read_data_file(Path(__file__).parent / "data" / f"{name}.yml")


def read_data_file(path: Path) -> Any:
    """For the YAML that ships with the bot. Maintainers' files go through `bot.diagnose.rules.documents`."""
    return yaml.load(path.read_bytes(), _LOADER)


@cache
def pattern_set(table: str, key: str) -> PatternSet:
    return PatternSet(load_table(table)[key])
