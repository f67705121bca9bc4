"""A native crash under Mono, as Unity and Xamarin report it."""

from collections.abc import Sequence

from bot.extract.formats import numbered
from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import find_signal, signal_name
from bot.extract.model import Frame
from bot.extract.stack import HEX, NUMBER, REPORT_GAP, Row, bare_stack, read_stack, rows_matching
from bot.text.pattern import Pattern

SIGNAL = Pattern(r"Caught fatal signal - signo:(?P<number>\d{1,2})|Got a (?P<name>\w+) while executing native code")
WRAPPER = r"(?:\(wrapper [\w-]+\) )?"
METHOD = r"(?P<function>[A-Za-z_][\w.`/<>]*:[\w.<>]+)"
MANAGED = (
    Pattern(rf"#(?P<number>{NUMBER}) +{HEX} in {WRAPPER}{METHOD} ?\(.*"),
    Pattern(rf"(?P<number>)at {WRAPPER}{METHOD}(?: ?\(.*\))? <{HEX}>"),
)
read_native_row = rows_matching(Pattern(rf"{HEX} - (?P<module>.+) : (?P<function>.*)"))
read_windows_row = rows_matching(
    Pattern(rf"{HEX} \(Mono JIT Code\) (?:\[[^\]]*\] )?{WRAPPER}(?P<function>\S+).*"),
    Pattern(rf"{HEX} \((?P<module>[\w.+-]+)\) (?:\[(?P<location>[^\]]*)\] )?(?P<function>[^(].*)"),
    Pattern(rf"{HEX} \((?P<module>[\w.+-]+)\) \(function-name not available\)"),
)


def read_row(lines: Sequence[str], index: int) -> Row | None:
    if groups := next(filter(None, (pattern.fullmatch(lines[index]) for pattern in MANAGED)), None):
        return Row(Frame(groups["function"]), int(groups["number"]) if groups["number"] else None)
    return read_native_row(lines, index) or numbered.read_row(lines, index)


def read_crash(lines: Sequence[str], index: int) -> Finding | None:
    found = SIGNAL.search(lines[index])
    if not found:
        return None
    name = found["name"].upper().removeprefix("SIG")
    signal = find_signal(f"SIG{name}") if name else signal_name(int(found["number"]))
    stack = read_stack(lines, index + 1, read_row, within=REPORT_GAP, until=SIGNAL)
    return Finding("mono", index, stack.end, signal, found["all"], stack.frames) if signal else None


def read_windows_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("mono", index, read_stack(lines, index, read_windows_row), at_least=2)


FORMATS = (
    Format(r"Caught fatal signal - signo:|Got a \w+ while executing native code", read_crash),
    # Where Windows loads libraries. `readelf` prints such rows too, with small numbers.
    Format(r"0x00007F[0-9A-F]{10} \(\w", read_windows_rows),
)
