"""What CPython prints when it dies: `Fatal Python error`, then each thread's frames, innermost first."""

from collections.abc import Sequence

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.identity.signals import find_signal
from bot.extract.model import Frame
from bot.text.pattern import Pattern

MAX_GAP = 4
_SIGNALS = {
    "Segmentation fault": "SIGSEGV",
    "access violation": "SIGSEGV",
    "Aborted": "SIGABRT",
    "Bus error": "SIGBUS",
    "Illegal instruction": "SIGILL",
    "Floating point exception": "SIGFPE",
    "Floating-point exception": "SIGFPE",
}
_FATAL = Pattern(r"(?:Fatal Python error|Windows fatal exception): (?P<message>.+)")
_THREAD = Pattern(
    r"(?:Current thread|Thread|Stack) (?:0x[0-9a-f]+ (?:\[.*\] )?)?\(most recent call first\)"
    r"|^(?:Current thread|Thread) 0x[0-9a-f]+(?: .*)?:$"  # shortened, or with a person's note
)
_FRAME = Pattern(r'^File "(?P<file>[^"]+)", line (?P<line>\d{1,9}) in (?P<function>\S+)')


def read_dump(lines: Sequence[str], index: int) -> Finding | None:
    fatal = _FATAL.search(lines[index])
    if not fatal and not _THREAD.search(lines[index]):
        return None
    crashed: list[Frame] = []
    is_crashed_thread, end, position = False, index + 1, index
    while position < min(len(lines), end + MAX_GAP):
        line = lines[position]
        position += 1
        if frame := _FRAME.match(line):
            if is_crashed_thread:
                crashed.append(Frame(frame["function"], file=frame["file"], line=int(frame["line"])))
            end = position
        elif thread := _THREAD.search(line):
            is_crashed_thread, end = not crashed and not thread["all"].startswith("Thread"), position
    message = fatal["message"] if fatal else ""
    signal = next((name for wording, name in _SIGNALS.items() if message.startswith(wording)), find_signal(message))
    return Finding("faulthandler", index, end, signal or (message and "error"), message, tuple(crashed[:MAX_FRAMES]))


FORMATS = (
    Format(
        r"Fatal Python error: |Windows fatal exception: |(?:[Tt]hread 0x.*|Stack) \(most recent call first", read_dump
    ),
)
