"""Rows that start with `#N`. gdb, Xcode, LLVM, the sanitizers, systemd-coredump and Dart differ in how they end."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.stack import HEX, NUMBER, UNKNOWN_PREFIX, Row, bare_stack, following, make_row, read_stack
from bot.text.pattern import Groups, Pattern

LOCALS_GAP = 20  # `bt full` lists a frame's variables below it
MAX_WRAPS = 12
SIGNAL_TRAMPOLINE = "__restore_rt"  # what other tools call gdb's `<signal handler called>`

# GitHub takes `#5` for an issue: a transfer puts a repository before it, and a reply by email a link after it.
START = Pattern(
    rf"(?:[\w.-]+/[\w.-]+|\[|\\)?#(?P<number>{NUMBER})(?: ?<http[^>]*>|\]\(http[^)]*\))?:?(?P<space>\s+)(?P<rest>.*)"
)
PREFIXED_START = Pattern(rf"{UNKNOWN_PREFIX}#(?P<number>{NUMBER})(?P<space>\s+)(?P<rest>0x[0-9a-f]{{8}}.*)")
ADDRESS = rf"(?:{HEX}\s+)"
SOURCE = r"(?P<location>(?:[A-Za-z]:)?[^\s:()]+:\d+(?::\d+)?)"
LIBRARY = r"\((?P<module>(?:[A-Za-z]:)?[^():]+?)(?::\w+)?\+0x[0-9a-fA-F]+\)(?: \(BuildId: \w+\))?"
SOURCE_FILE = r"(?P<location>\S+\.(?:c|cc|cpp|cu|h|hpp|S))"
DIALECTS = (
    ("gdb", Pattern(r"<signal handler called>")),
    ("gdb", Pattern(rf"(?:{ADDRESS}in )?(?P<function>.*\S)\s+(?:at|from) (?P<location>[^()]+:\d+)")),
    ("gdb", Pattern(rf"(?:{ADDRESS}in )?(?P<function>.*\S)\s+from (?P<module>\S*(?:/|\.so|\.dll|\.dylib)\S*)")),
    ("coredump", Pattern(rf"{ADDRESS}(?:n/a|(?P<function>.*)) \((?:n/a|(?P<module>[^()]+)) \+ {HEX}\)")),
    ("coredump", Pattern(rf"{ADDRESS}(?:n/a|(?P<function>\S+)) \((?:n/a|(?P<module>[\w.+-]+\.so[.\d]*))\)")),
    ("sanitizer", Pattern(rf"{ADDRESS}in (?P<function>.*?)\s+{LIBRARY}")),
    ("sanitizer", Pattern(rf"{ADDRESS}in (?P<function>.*?)\s+{SOURCE}")),
    ("sanitizer", Pattern(rf"{ADDRESS}in (?P<function>.*?)\s+{SOURCE_FILE}")),
    ("gdb", Pattern(rf"{ADDRESS}in (?P<function>.*)")),
    ("llvm", Pattern(rf"{ADDRESS}(?:(?P<function>.*?)\s+)??{LIBRARY}")),
    ("llvm", Pattern(rf"{ADDRESS}(?P<function>.*?)\s+{SOURCE}")),
    ("sanitizer", Pattern(rf"(?P<function>.*?) (?:{SOURCE}|<null>) {LIBRARY}")),
    ("llvm", Pattern(r"0x[0-9a-fA-F]{8,}(?:\s+(?P<function>[^/<\[].*))?")),
    ("dart", Pattern(r"(?:new )?(?P<function>[\w.<> ]+) \((?P<location>(?:package|dart|file):\S+)\)")),
    # Cut short, or tidied by the reporter: enough to go on with a stack, but not to start one.
    ("", Pattern(r"(?P<function>[\w:~]+(?:<.*>)? \((?:\w+=.*|\)|\.\.\.\))|(?:\w+::)+[\w~]+(?:[(<].*)?)")),
)
# Android's rows start alike, but name the library first.
LIBRARY_FIRST = Pattern(rf"pc |{HEX}\s+(?:/|<anonymous|<unknown>|\[)")
CONTINUATION = Pattern(r"(?:at|from) \S+$|\(\w+=|\(\)")
THREAD = Pattern(r"Thread (?P<number>\d+)(?:\.\d+)? \((?:Thread|LWP|process)\b")
OPEN_ENDED = (",", "(", " at", " from", " in")


def parse_frame(text: str) -> tuple[str, Groups] | None:
    """The dialect and parts of what follows a row's number."""
    if LIBRARY_FIRST.match(text):
        return None
    return next(((name, groups) for name, pattern in DIALECTS if (groups := pattern.fullmatch(text))), None)


def unwrap(text: str, lines: Sequence[str], index: int) -> tuple[str, int]:
    """The `text` of a line with the lines that gdb wrapped it onto, and how many lines that is."""
    height = 1
    for below, line in following(lines, index + 1, MAX_WRAPS):
        in_arguments = text.count("(") > text.count(")") and ("=" in line or ")" in line)
        if START.match(line) or not (in_arguments or text.endswith(OPEN_ENDED) or CONTINUATION.match(line)):
            break
        text, height = f"{text} {line}", below + 1 - index
    return text, height


def _parse_row(lines: Sequence[str], index: int) -> tuple[str, Row] | None:
    start = START.match(lines[index]) or PREFIXED_START.match(lines[index])
    if not start:
        return None
    text, height = unwrap(start["rest"], lines, index)
    parsed = parse_frame(text)
    if not parsed:
        return None
    dialect, groups = parsed
    groups.setdefault("function", SIGNAL_TRAMPOLINE)
    return "xcode" if start["space"] == "\t" else dialect, make_row(groups | {"number": start["number"]}, height)


def read_row(lines: Sequence[str], index: int) -> Row | None:
    parsed = _parse_row(lines, index)
    return parsed[1] if parsed else None


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    parsed = _parse_row(lines, index)
    if not parsed:
        return None
    dialect, row = parsed
    stack = read_stack(lines, index, read_row, gap=LOCALS_GAP, until=THREAD)
    return bare_stack(dialect or "gdb", index, stack, at_least=1 if dialect and row.number == 0 else 2)


FORMATS = (
    Format(
        r"#\d+(?: ?<http\S*|\]\S*)?:?[ \t]+(?:0x|<signal|[^\n]*(?:\) (?:at|from) |::|\+0x| \(\w+=|\.dart:))", read_rows
    ),
)
