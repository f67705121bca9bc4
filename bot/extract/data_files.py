"""The files under data/, and lists of patterns that are tried all at once."""

from functools import cache
from pathlib import Path
from typing import Any

from bot.cache import cached
from bot.text.pattern import PatternSet


@cache
def load_table(name: str) -> Any:
    return read_data_file(Path(__file__).parent / "data" / f"{name}.yml")


def read_data_file(path: Path) -> Any:
    """For the YAML that ships with the bot. Maintainers' files go through `bot.diagnose.rules.documents`."""
    content = path.read_bytes()
    return cached(f"{path.parent.name}-{path.stem}", [content], lambda: _parse(content))


def _parse(content: bytes) -> Any:
    import yaml  # slow to import, and needed only when a file has changed

    return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def pattern_set(table: str, key: str) -> PatternSet:
    return PatternSet(load_table(table)[key])
