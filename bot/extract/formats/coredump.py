"""What systemd-coredump writes to the journal and `coredumpctl info` prints."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.formats.numbered import read_row
from bot.extract.identity.signals import signal_name
from bot.extract.stack import read_threads
from bot.text.pattern import Pattern

SIGNAL = Pattern(r"Signal: (?P<number>\d{1,2}) \([A-Z]+\)")
THREAD = Pattern(r"Stack trace of thread \d+:")


def read_signal(lines: Sequence[str], index: int) -> Finding | None:
    found = SIGNAL.fullmatch(lines[index])
    signal = signal_name(int(found["number"])) if found else ""
    if not signal:
        return None
    threads = read_threads(lines, index + 1, read_row, THREAD, until=SIGNAL)
    if not threads:
        return Finding("coredump", index, index + 1, signal)
    return Finding("coredump", index, threads[-1].end, signal, frames=threads[0].frames)


def read_all_threads(lines: Sequence[str], index: int) -> Finding | None:
    """The thread that got the signal is listed first."""
    threads = read_threads(lines, index, read_row, THREAD, until=SIGNAL)
    return Finding("coredump", index, threads[-1].end, frames=threads[0].frames) if threads else None


FORMATS = (
    Format(r"Signal: \d+ \([A-Z]+\)", read_signal),
    Format(r"Stack trace of thread \d+:", read_all_threads),
)
