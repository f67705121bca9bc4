"""What the readers of told errors share: the lists of told.yml, and what passes for an error's words."""

from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.message import without_trailer
from bot.extract.logs.prose import is_harmless
from bot.text.pattern import Pattern

_CASE_NAME = Pattern(r"[\w.:]*[a-z][A-Z]\w+(?:\(.*\))?\.?")
_ONLY_A_TYPE = Pattern(r"[\w.:]*(?:[Ee]rror|[Ee]xception)\W*")


def has(key: str, text: str) -> bool:
    return pattern_set("told", key).found_in(text)


def is_an_error(text: str) -> bool:
    if not has("failure", text) or _ONLY_A_TYPE.fullmatch(text) or is_harmless(text):
        return False
    return text.count(" ") > 1 or bool(_CASE_NAME.fullmatch(text))


def told(index: int, message: str, end: int = 0) -> Finding:
    message = without_trailer(message[:MAX_MESSAGE].strip("*_ "))
    return Finding("sentence", index, end or index + 1, "error", message, weight=Weight.MENTIONED)
