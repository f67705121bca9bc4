"""Rust's panics and backtraces."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.volatile import base_name
from bot.extract.stack import (
    HEX,
    NUMBER,
    Frames,
    Row,
    bare_stack,
    following,
    make_frame,
    make_row,
    read_stack,
    with_location_below,
)
from bot.text.pattern import Pattern

PLACE = r"(?P<location>\S+:\d+:\d+)"
PANIC = Pattern(rf"thread '.*?'(?: \(\d+\))? panicked at (?:{PLACE}:\s*(?P<message>.*)|'(?P<quoted>.*))")
QUOTE_END = Pattern(rf"(?P<message>.*)', {PLACE}")
AFTER_MESSAGE = Pattern(r"note: |[Ss]tack backtrace:|thread '")
OPERAND = Pattern(r"(?:left|right): ")
ROW = Pattern(rf"(?P<number>{NUMBER}):\s+(?:{HEX} - )?(?P<function>[\w<(].*)")
SOURCE = Pattern(r"at (?P<location>\S+:\d+(?::\d+)?)$")
RUST_ROW = Pattern(
    rf"{HEX} - |: (?:core::(?:panicking|result|option)|std::(?:panicking|backtrace))::|rust_begin_unwind"
)
HEADING = Pattern(r"[Ss]tack backtrace:")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    groups = ROW.fullmatch(lines[index])
    return with_location_below(make_row(groups), lines, index, SOURCE) if groups else None


def read_panic(lines: Sequence[str], index: int) -> Finding | None:
    panic = PANIC.search(lines[index])
    if not panic:
        return None
    # Before Rust 1.73 the message came first, in quotes.
    parts = QUOTE_END.match(panic["quoted"]) or panic
    message, end = parts["message"] or panic["quoted"], index + 1
    for at, line in following(lines, end, 3):
        if AFTER_MESSAGE.match(line) or (message and not OPERAND.match(line)):
            break
        message, end = f"{message} {line}".strip(), at + 1
    place = make_frame(location=parts["location"])
    frames: Frames = (place,) if place.file else ()
    for at, line in following(lines, end, 3):
        if HEADING.match(line) and (stack := read_stack(lines, at + 1, read_row)).frames:
            frames, end = stack.frames, stack.end
            break
    return Finding("rust", index, end, "panic", message.strip("* "), frames, base_name(place.file or ""))


def read_backtrace(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("rust", index, read_stack(lines, index + 1, read_row))


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    row = read_row(lines, index)
    if not row or not (RUST_ROW.search(lines[index]) or (row.frame.file or "").endswith(".rs")):
        return None
    return bare_stack("rust", index, read_stack(lines, index, read_row), at_least=2)


FORMATS = (
    Format(r" panicked at ", read_panic),
    Format(HEADING.source, read_backtrace),
    Format(r"\d: +(?:0x[0-9a-f]+ - |<?\w+::|rust_begin_unwind)", read_rows),
)
