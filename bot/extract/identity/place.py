"""The `file:line` and the function that an error prints about itself, as opposed to those of its frames."""

from collections.abc import Iterable, Iterator

from bot.extract.identity.symbols import tidy_function
from bot.extract.model import Location
from bot.text.pattern import PatternSet

_NATIVE = "c|cc|cpp|cxx|cu|cuh|h|hpp|hip|inc|inl|m|mm|metal|swift|rs|go|mlir"
_FOLDERS = r"(?:\b[A-Za-z]:[/\\])?[\w.+@~/\\-]*"
_FILE = rf"(?P<file>{_FOLDERS}\w\.(?:{_NATIVE}))"
_LINE = r"(?P<line>[1-9]\d{0,8})\b"
_WAYS = PatternSet(
    [
        rf"""{_FILE}(?:"?:| : |"?,? [Ll]ine:? |\(|::\w+::){_LINE}""",
        rf"\b[Ll]ine:? {_LINE},? (?:in |of )?(?:[Ff]ile:? )?{_FILE}\b",
        # Elsewhere, a Python file is a frame's or a logger's.
        rf"(?P<file>{_FOLDERS}\w\.py):{_LINE}:\d+: error: ",
    ]
)


_FUNCTIONS = PatternSet(
    [
        r"\.\w+:\d+: (?P<function>[^`]+?): [Aa]ssertion [`'\"]",  # glibc, Android
        r"Assertion failed: .*, function (?P<function>[^,]+), file ",  # Apple
        r"\bIn function (?P<function>[\w~]+)\(\), assert failed",  # ExecuTorch
        r"Exception raised from (?P<function>\S+) at \S+:\d+:",  # its Vulkan backend
        r"(?P<function>[-+]\[\w+ [\w:]+\]):\d+: failed assertion",  # Metal
        r"\.(?:cc|h):\d+ (?P<function>[^()]*onnxruntime::[^()\s]+)\(",
        r"current device: -?\d+, in function (?P<function>\w+) at ",  # ggml
        r"error: \(-\d+:.* in function '(?P<function>[\w:]+)'",  # OpenCV
    ]
)


def find_functions(lines: Iterable[str]) -> Iterator[str]:
    """The functions in which these lines say that a check failed."""
    for line in lines:
        for position in _FUNCTIONS.matching(line)[:1]:
            if (found := _FUNCTIONS[position].search(line)) and (function := tidy_function(found["function"])):
                yield function


def find_location(lines: Iterable[str]) -> Location | None:
    """The first one in the first line that has any."""
    for line in lines:
        places = filter(None, (_WAYS[position].search(line) for position in _WAYS.matching(line)))
        if found := min(places, key=lambda place: line.find(place["all"]), default=None):
            return Location(found["file"], int(found["line"]))
    return None
