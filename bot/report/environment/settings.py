"""Flags, variables, keyword arguments and CMake options, as a report or a step gives them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from bot.text.pattern import Pattern

_MAX_MATCHES = 40  # of one name: logs repeat their configuration
_ON, _OFF = ("1", "on", "true", "yes"), ("0", "off", "false", "no")
_UNSET = frozenset({"none", "null", "false", "off"})  # what a dump of the configuration says of all that nobody set
_FILE_NAME = Pattern(r"\.(?:bin|gguf|irpa|json|jinja|mlir|npy|onnx|pte|pt|safetensors|so|tflite|txt|vmfb|ya?ml)$")
_ANY_NAME = r"[a-z][\w-]*"
_VALUE = r"(?:-?[\w./~$][^\s,;)\]}'\"`\\]*)"
_SETTING = (
    r"(?:^|[\s`'\"(\[{{,;:.])(?:"
    r"(?:(?-i:-D) ?|--?)?(?P<assigned>{name})(?::[a-z]+)?(?:['\"]\])?(?: = |=)['\"]?(?P<value>{value})?"
    r"|(?P<dashes>--?)(?P<flag>{name})(?:(?: +|['\"], *|\n *- )['\"]?(?P<argument>{value})|$|[\s`'\",.;)])"
    r"|(?P<key>{name})['\"]? *: +['\"]?(?P<entry>{value})"
    r")"
)
# What stands before a setting that is only offered, printed as help, commented out or left out.
_NOT_IN_EFFECT = Pattern(
    r"(?i)^\s*(?:#|//|usage:)|\[$|\b(?:without|unset|remov\w+)\W*$"
    r"|\b(?:you (?:can|may|should)|consider|try|please|hint|to (?:enable|disable|avoid|silence))\b[^.]*$"
)


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    value: str | None  # None for a flag that stands alone
    evidence: str = ""

    @property
    def is_set(self) -> bool:
        return (self.value or "").lower() not in _UNSET

    def has_value(self, wanted: str) -> bool:
        ours, theirs = _comparable("on" if self.value is None else self.value), _comparable(wanted)
        return ours == theirs


def canonical(name: str) -> str:
    return folded(name.removeprefix("-D").lstrip("-").rpartition(".")[2])


def folded(text: str) -> str:
    """With every name in it spelt as a canonical one is."""
    return text.lower().replace("-", "_")


def find_setting(name: str, text: str, folded_text: str) -> Iterator[Setting]:
    """Each time that `text` gives it a value. `name` is canonical."""
    if name not in folded_text:
        return
    lines = (line for line, spelt in zip(text.split("\n"), folded_text.split("\n"), strict=True) if name in spelt)
    for line in islice(lines, _MAX_MATCHES):
        for found in islice(_pattern(name.replace("_", "[-_]")).find_all(line), _MAX_MATCHES):
            before = line[: line.find(found["all"]) + 1]
            # `c=3` and `device: 0` are no flags, but `-c 3` is.
            is_plain_word = not found["flag"] and (len(name) <= 2 or (found["key"] and "_" not in name))
            if not is_plain_word and not _NOT_IN_EFFECT.search(before):
                yield _setting(found, f"{before[-80:-1]}{found['all']}".strip())


def settings_in(code: str) -> list[Setting]:
    """All that a short piece of code, such as a step's, gives."""
    return [_setting(found) for found in _pattern(_ANY_NAME).find_all(code.replace(" -", "  -")) if not found["key"]]


def _setting(found: dict[str, str], evidence: str = "") -> Setting:
    name = canonical(found["assigned"] or found["flag"] or found["key"])
    value = (found["argument"] or None) if found["flag"] else found["value"] or found["entry"]
    return Setting(name, value and value.rstrip("."), evidence)


def _comparable(value: str) -> str | float:
    value = value.lower()
    if value in _ON + _OFF:
        return float(value in _ON)
    try:
        return float(value)
    except ValueError:
        is_qualified = value[:1].isalpha() and "/" not in value and not _FILE_NAME.search(value)
        return value.rpartition(".")[2] if is_qualified else value


@lru_cache(maxsize=1024)
def _pattern(name: str) -> Pattern:
    return Pattern("(?i)" + _SETTING.format(name=name, value=_VALUE))
