"""Errors in Node.js and in browsers, WebAssembly traps among them."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.logs.clean import FENCE
from bot.extract.logs.prose import is_prose
from bot.extract.model import Frame
from bot.extract.stack import HEX, NUMBER, Row, bare_stack, following, make_frame, preceding, read_stack, rows_matching
from bot.text.pattern import Pattern

MESSAGE_LINES = 6

UNCAUGHT = r"Uncaught (?:\(in promise\) )?"
THROWN = Pattern(
    rf"(?P<uncaught>(?:\S+:\d+ )?{UNCAUGHT})?\[?"
    r"(?P<type>(?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?: (?P<message>.*)"
)
LOGGED = Pattern(r".*?[\s:](?P<uncaught>)(?P<type>(?:[A-Z]\w*)?Error)(?: \[\w+\])?: (?P<message>.*)")
PLACE = rf"(?P<location>(?:[^()]|/\([\w.-]+\))*?(?::\d+:\d+|:{HEX}|\.[cm]?[jt]sx?:\d+)|<anonymous>|native|index \d+)"
ROWS = (
    Pattern(rf"at (?:async )?(?:new )?(?P<function>.*?)(?: \[as \w+\])? \({PLACE}\)(?: \{{)?"),
    Pattern(r"at (?:async )?(?:new )?(?P<function>\S+)(?: \[as \w+\])? \(eval at .*\)(?P<location>)"),
    Pattern(rf"at (?:async )?(?P<function>){PLACE}(?: \{{)?"),
    Pattern(r"(?:async\*)?(?P<function>[\w$./<>*]*)@(?P<location>\w+:\S+:(?:\d+|0x\w+))"),  # Firefox and Safari
    Pattern(r"at (?P<function>[\w.-]+\.wasm\.\S.*)(?P<location>)"),  # a C++ signature so long that it was cut short
)
# A copy from Chrome's console, which lists such rows under warnings as well.
CONSOLE_ROW = Pattern(r"(?P<function>\S.*?)\s@\s(?:VM\d+ )?(?P<location>\S+:(?:\d+|0x\w+))")
WASM_MODULE = Pattern(r"^(?:[\w.-]+\.wasm\.|\$)|^(?:Object|Module)\.|^(?:wasm-function\[\d+\]|\$?func\d+)$")
WASM_OFFSET = Pattern(rf"(?::wasm-function\[\d+\])?:{HEX}$")
ORIGIN = Pattern(r"^\S+\.m?js:\d+ ")
WARNING = Pattern(r"(?i)warn|^Trace\b|\[W:")
V8_FATAL = Pattern(r"FATAL ERROR: (?P<message>.*(?:out of memory|v8::.*))")
read_native_row = rows_matching(
    Pattern(rf"(?P<number>{NUMBER}): (?:0x)?\w+ +(?P<function>.*?)(?: ?\[(?P<module>[^\]]+)\])?")
)


def read_row(lines: Sequence[str], index: int) -> Row | None:
    line = lines[index]
    groups = next(filter(None, (pattern.fullmatch(line) for pattern in ROWS)), None)
    return Row(_frame(groups["function"], groups["location"])) if groups else None


def _read_console_row(lines: Sequence[str], index: int) -> Row | None:
    groups = CONSOLE_ROW.fullmatch(lines[index])
    return Row(_frame(groups["function"], groups["location"])) if groups else None


def _frame(function: str, location: str) -> Frame:
    numbered = function.lstrip("$").removeprefix("func").isdigit()
    is_minified = len(function.rpartition(".")[2]) <= 2 and ".min." in location  # the next build renames it
    name = "" if numbered or is_minified or function.endswith("<anonymous>") else WASM_MODULE.remove(function)
    return make_frame(name, location=WASM_OFFSET.remove(location).removeprefix("file://"))


def read_error(lines: Sequence[str], index: int) -> Finding | None:
    first = lines[index]
    thrown = THROWN.match(first) or LOGGED.match(first)
    if not thrown:
        return None
    message = [thrown["message"]]
    for at, line in following(lines, index + 1, MESSAGE_LINES):
        if read_row(lines, at):
            stack = read_stack(lines, at, read_row, gap=1, until=THROWN)
            return Finding("javascript", index, stack.end, thrown["type"], "\n".join(message).strip(), stack.frames)
        if THROWN.match(line) or line == "At:":  # the latter opens the frames of an exception from Python
            break
        message.append(line)
    if not thrown["uncaught"]:
        return None
    stack = read_stack(lines, index + 1, _read_console_row, gap=0)
    return Finding("javascript", index, stack.end, thrown["type"], thrown["message"].strip(), stack.frames)


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    stack = read_stack(lines, index, read_row, gap=0)
    if any(WARNING.search(line) for _, line in preceding(lines, index, 2)):
        return Finding("javascript", index, stack.end) if stack.frames else None
    return bare_stack("javascript", index, stack, at_least=2)


def read_console_abort(lines: Sequence[str], index: int) -> Finding | None:
    """Emscripten logs why it aborts, and the console lists the rows below that."""
    for at, line in preceding(lines, index, 3) if _read_console_row(lines, index) else ():
        if not _read_console_row(lines, at):
            stack = read_stack(lines, at + 1, _read_console_row, gap=0)
            is_output = line != FENCE and not is_prose(line)
            return (
                Finding("javascript", at, stack.end, "error", ORIGIN.remove(line), stack.frames) if is_output else None
            )
    return None


def read_thrown_value(lines: Sequence[str], index: int) -> Finding | None:
    """Node.js prints what is thrown and is no Error, such as the address of a C++ exception, above its hint."""
    for at, value in preceding(lines, index, 1) if lines[index].startswith("(Use ") else ():
        if value.isdigit():
            return Finding("javascript", at, index + 1, "error", f"Uncaught {value}", weight=Weight.LOGGED)
    return None


def read_fatal_error(lines: Sequence[str], index: int) -> Finding | None:
    fatal = V8_FATAL.match(lines[index])
    if not fatal:
        return None
    stack = read_stack(lines, index + 1, read_native_row, within=2, gap=0)
    return Finding("javascript", index, stack.end, "error", fatal["message"], stack.frames)


FORMATS = (
    Format(r"(?:Error|Exception)(?: \[\w+\])?: ", read_error),
    Format(r"\.[cm]?[jt]sx?:\d+:\d|wasm-function\[", read_rows),
    Format(r"\babort\s@\s", read_console_abort),
    Format(r"FATAL ERROR: ", read_fatal_error),
    Format(r"--trace-uncaught", read_thrown_value),
)
