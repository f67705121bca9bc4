"""An exception's line without its traceback, in a log or in a sentence."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.logs.prose import (
    is_harmless,
    is_hypothetical,
    is_quoted,
    is_source_code,
    quoted_output,
    up_to_closing_mark,
)
from bot.text.pattern import Pattern

_MODULE = r"(?:[A-Za-z_]\w*\.)"
_NAME = (
    rf"{_MODULE}*(?:[A-Z]\w*(?:Error|Exception)|Exception)(?:\(\w+\))?"
    rf"|{_MODULE}{{2,}}(?:[A-Z][a-z]+){{2,}}|{_MODULE}+exc\.[A-Z]\w+"  # with a package's path, any class will do
)
_EXCEPTION = Pattern(rf"(?:^|[^\w./:-]|\.\.)(?P<type>{_NAME})(?:: +(?P<message>\S.*)|:$)")
# What `except RuntimeError as error: print("RuntimeError in step:", error)` leaves.
_CAUGHT = Pattern(r"^(?P<type>[A-Z]\w+Error) (?:in|while|during|when) [\w ]+: (?P<message>\S.*)")
# Python's `repr`, and the exception box of Dart's debugger.
_CALLED = Pattern(r"""^(?P<type>[A-Z]\w+Error)(?:\(["'](?P<message>.+)["']\)| \((?P<boxed>[A-Z].+)\))$""")
_LANGUAGES = {
    "dart": Pattern(r"\b(?:LateInitialization|State|_Type|_Cast|Flutter)Error: |\.dart\b|Invalid argument\(s\)"),
    "javascript": Pattern(
        r"\b(?:Range|Reference|Link|Compile|Abort|Binding)Error: |DOMException|Uncaught |js engine|\.m?js\b|\bwasm\b"
        r"|WebAssembly|Cannot (?:read|set) propert|is not (?:a function|a constructor|an object)"
        r"|Aborted\(|Failed to fetch"
    ),
}


def read_bare_exception(lines: Sequence[str], index: int) -> Finding | None:
    line = lines[index]
    if line.endswith(")") and (called := _CALLED.match(line)):
        if index and lines[index - 1].endswith(("(", "[", ",", "\\")):  # an expression in source code
            return None
        message = called["message"] or called["boxed"]
        return Finding(
            "dart" if called["boxed"] else "python", index, index + 1, called["type"], message, weight=Weight.LOGGED
        )
    found = _EXCEPTION.search(line) or _CAUGHT.match(line)
    if not found or line == "Exception:":  # a person's heading
        return None
    start = line.find(found["type"], line.find(found["all"]))
    if line[:start].endswith("***"):  # CTest's verdict, which the shell's patterns read
        return None
    if line[:start].endswith("[") and "](http" in line:  # the title of a link to another issue
        return None
    if is_quoted(line, start):
        found = _EXCEPTION.search(quoted_output(line, start) or up_to_closing_mark(line, start))
        if not found or not found["message"] or is_hypothetical(line[:start]):
            return None
        return Finding(_language(line), index, index + 1, found["type"], found["message"], weight=Weight.MENTIONED)
    if start and (is_source_code(line) or not found["message"] or is_harmless(line[:start])):
        return None
    return Finding(_language(line), index, index + 1, found["type"], found["message"], open_ended=True)


def _language(line: str) -> str:
    return next((name for name, signs in _LANGUAGES.items() if signs.search(line)), "python")


_TRIGGER = (
    r"(?:Error|Exception)(?:\(\w+\))?:|\wError(?: (?:in|while|during|when) |\([\"']| \([A-Z])"
    r"|[a-z]\.[a-z_]+\.[A-Z][A-Za-z]+: "
)
FORMATS = (Format(_TRIGGER, read_bare_exception, fallback=True),)
