"""Android's native crashes: tombstones, their copy in logcat, and what ndk-stack makes of either."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import CRASH_SIGNALS
from bot.extract.stack import (
    HEX,
    NUMBER,
    REPORT_GAP,
    Row,
    Stack,
    bare_stack,
    following,
    make_frame,
    make_row,
    read_stack,
)
from bot.text.pattern import Pattern

SIGNAL = Pattern(r"signal \d+ \((?P<signal>SIG[A-Z]+)\)(?:,? (?P<code>code -?\d+(?: \(\w+)?))?")
OPENS_SIGNAL = Pattern(r"Fatal signal \d|^\W*signal \d|, code -?\d")
ABORT_MESSAGE = Pattern(r"Abort message: '(?P<message>.*?)'?$")
ROW = Pattern(
    rf"(?:.*? )??#(?P<number>{NUMBER})\s+(?:(?P<pc>pc)\s+(?:0x)?[0-9a-fA-F]+|{HEX})"
    r"(?:\s+(?P<module>\[[^\]]*\]|[^\s(]*[^\s(:])(?P<rest>.*))?"
)
NOISE = Pattern(
    r" ?\((?:offset 0x\w+|BuildId: ?[^)]*|deleted)\)| \((?:\w{0,7}|offset \w*|BuildId:[^)]*)$"
)  # whole, or cut
SYMBOLS = (
    Pattern(r":? Routine (?P<function>.*?)(?: (?:at|in) (?P<location>\S+))?"),
    Pattern(r"\s+\((?P<function>.*\+ ?\d+)\).*"),
    Pattern(r"\s+\((?P<function>.*?)\)?"),
    Pattern(r"\s+(?P<function>[\w:~]+(?:[(<].*|\s?\+\s?\d+)?)"),
)
SOURCE = Pattern(r"\S+:\d+:\d+$")
OTHER_THREAD = Pattern(r"--- --- ---|\*\*\* \*\*\* \*\*\*")
MAX_OPENERS = 4  # libc and the tombstone each give the signal, and may each give the abort message
INLINED_GAP = 16  # ndk-stack lists each inlined function, and its place, below the row


def read_row(lines: Sequence[str], index: int) -> Row | None:
    groups = ROW.fullmatch(lines[index])
    if not groups or not (groups["pc"] or groups["module"].startswith(("/", "<", "["))):
        return None
    rest = NOISE.remove(groups["rest"])
    symbol = next(filter(None, (pattern.fullmatch(rest) for pattern in SYMBOLS)), {})
    return _with_source(make_row(groups | symbol), lines, index)


def _with_source(row: Row, lines: Sequence[str], index: int) -> Row:
    """ndk-stack puts a name and a place below the row. They are an inlined function's if the name is another."""
    below = list(following(lines, index + 1, 2))
    if len(below) < 2 or not SOURCE.match(below[1][1]):
        return row
    source = make_frame(below[0][1], row.frame.module or "", below[1][1])
    return Row(source, row.number, below[1][0] + 1 - index) if row.frame.function in (None, source.function) else row


def _backtrace(lines: Sequence[str], index: int) -> Stack:
    return read_stack(lines, index, read_row, gap=INLINED_GAP, until=OTHER_THREAD)


def read_crash(lines: Sequence[str], index: int) -> Finding | None:
    """From libc's `Fatal signal`, the tombstone's `signal` or its abort message, down to the backtrace."""
    if not (OPENS_SIGNAL.search(lines[index]) or ABORT_MESSAGE.search(lines[index])):
        return None
    signal = code = abort_message = ""
    stack, openers = Stack((), index + 1), 0
    for at, line in following(lines, index, REPORT_GAP):
        openers += bool(SIGNAL.search(line) or "Abort message" in line)
        if openers > MAX_OPENERS or (at > index and "Fatal signal" in line):
            break
        if found := SIGNAL.search(line):
            signal, code = signal or found["signal"], code or found["code"]
        elif found := ABORT_MESSAGE.search(line):
            abort_message, stack = found["message"], Stack((), at + 1)
        elif read_row(lines, at):
            stack = _backtrace(lines, at)
            break
    if not abort_message and signal not in CRASH_SIGNALS:
        return None
    message = abort_message or (f"{code})" if "(" in code else code)
    return Finding("android", index, stack.end, signal or "SIGABRT", message, stack.frames)


def read_other_thread(lines: Sequence[str], index: int) -> Finding | None:
    """A tombstone file goes on with every thread that did not crash."""
    stack = read_stack(lines, index + 1, read_row, within=REPORT_GAP, until=OTHER_THREAD)
    return Finding("android", index, stack.end) if stack.frames else None


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("android", index, _backtrace(lines, index))


FORMATS = (
    Format(r"signal \d+ \(SIG|Abort message: '", read_crash),
    Format(r"--- --- --- --- ---", read_other_thread),
    Format(r"#\d+ +(?:pc +[0-9a-f]|0x[0-9a-f]+ +[/<\[])", read_rows),
)
