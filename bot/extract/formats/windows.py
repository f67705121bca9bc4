"""Windows: Visual Studio's call stack and exception box, WinDbg, and the Event Log."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import find_signal
from bot.extract.stack import HEX, Row, bare_stack, make_row, read_stack
from bot.text.pattern import Pattern

IMAGE = r"(?P<module>[\w.+-]+\.(?i:dll|exe|pyd|node|sys))"
WORD = r"[0-9a-f]{8}(?:`?[0-9a-f]{8})?"
LINE = r"(?:Line|Zeile|Ligne|Línea|Строка|行|줄)"
ROWS = (
    # PyTorch, and LLVM without a symbolizer
    Pattern(rf"[0-9A-F]{{16}} ?[0-9A-F]{{16}} {IMAGE}!(?P<function>.*?) \[(?:<.*|(?P<file>.*) @ (?P<line>\d+))\]"),
    Pattern(
        rf"{HEX}, (?P<module>.*)\({HEX}\) \+ {HEX} byte\(s\)"
        rf"(?:, (?P<function>.*\(\) \+ {HEX}) byte\(s\)(?:, (?P<file>.*), line (?P<line>\d+).*)?)?"
    ),
    # Visual Studio
    Pattern(rf"[>`]?\s*(?:\[[\w ]+\] )?{IMAGE}!(?P<function>.*?)(?:\s+{LINE} (?P<line>\d+).*|\t.*)?"),
    Pattern(rf"(?P<file>.*) ?\((?P<line>\d+)\): {IMAGE}!(?P<function>.*?)(?: \+ {HEX} bytes)?"),
    # WinDbg
    Pattern(
        rf"(?:[0-9a-f]{{2,3}} )?(?:(?:{WORD}|\(Inline(?: Function)?\)|[-`]{{8,}}|:)\s+){{2,8}}"
        rf"(?P<module>[\w.]+)(?:!(?P<function>.*?)|\+{HEX})(?: \[(?P<file>.*) @ (?P<line>\d+)\])?"
    ),
    Pattern(
        rf"(?:[0-9a-f]{{2}} |\[{HEX}\]\s+)?(?P<module>\w+)!(?P<function>\S.*?\+ ?{HEX})"
        rf"(?: \[(?P<file>.*) @ (?P<line>\d+)\])?(?:\s+{HEX})*"
    ),
    Pattern(r"(?P<module>\w+)!(?P<function>\w+::[\w:~<>,]+|[A-Z][a-z]+[A-Z]\w+)"),
)
CODE = r"(?:0x)?[cC]0000[0-9a-fA-F]{3}"
EXCEPTIONS = (
    Pattern(rf"(?:Unhandled exception|Exception thrown) at {HEX}.*?: (?P<message>{CODE}: .*?)\.?$"),
    Pattern(rf"Unhandled exception at {HEX}.*? in [^:]*: (?P<message>.*?)\.?$"),
    Pattern(rf"\(\w+\.\w+\): (?P<message>[\w ]+ - code {CODE})"),
    Pattern(r"Exception thrown: (?P<message>(?:read|write) access violation)"),
    Pattern(rf"{IMAGE}.*[:：] ?(?P<message>0xC0000[0-9A-F]{{3}}: .*?)[.。]?$"),  # in Visual Studio's other languages
    Pattern(rf"Exception ?[Cc]ode: (?P<message>{CODE}(?: \([\w ]+\))?)"),
)
CPP_EXCEPTION = Pattern(r"Microsoft C\+\+ exception: (?P<type>[\w:]+)")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    line = lines[index]
    groups = next(filter(None, (pattern.fullmatch(line) for pattern in ROWS)), None)
    if not groups:
        return None
    return make_row(
        groups | {"location": f"{groups.get('file', '').strip()}:{groups['line']}" if groups.get("line") else ""}
    )


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("windows", index, read_stack(lines, index, read_row, gap=2), at_least=2)


def read_leak(lines: Sequence[str], index: int) -> Finding | None:
    """Visual Leak Detector's stacks show where memory was allocated."""
    return Finding("windows", index, read_stack(lines, index + 1, read_row).end)


def read_exception(lines: Sequence[str], index: int) -> Finding | None:
    found = next(filter(None, (pattern.search(lines[index]) for pattern in EXCEPTIONS)), None)
    if not found:
        return None
    message = found["message"]
    if thrown := CPP_EXCEPTION.match(message):
        return Finding("windows", index, index + 1, thrown["type"])
    return Finding("windows", index, index + 1, find_signal(message) or "error", message)


FORMATS = (
    Format(r"Call Stack \(TID \d+\):", read_leak),
    Format(
        r"\.(?:dll|DLL|exe|EXE|pyd|node)!|\w!\w(?:\w*::|.*\+ ?0x)|[0-9a-f]{8}`[0-9a-f]{8} |\) \+ 0x\w+ byte\(s\)",
        read_rows,
    ),
    Format(
        r"Unhandled exception at 0x|Exception thrown: |[cC]0000\w{3}: | - code c0000|Exception ?[Cc]ode: (?:0x)?[cC]0",
        read_exception,
    ),
)
