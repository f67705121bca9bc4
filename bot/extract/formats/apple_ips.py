"""Apple's JSON crash reports (.ips). Pastes are seldom whole, so the parts are decoded one by one."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.identity.signals import find_signal
from bot.extract.logs.log import MAX_LINE, Log
from bot.extract.model import Frame
from bot.extract.stack import Stack, likeliest_crashed, make_frame, preceding
from bot.text.pattern import Pattern

KEYS_ABOVE = 10
JSON_LINE = Pattern(r"\s*(?:$|[\"{}\[\]]|-?\d+,?$)")
MARKER = r'"(?:imageOffset|faultingThread)" ?:|"type" ?: ?"EXC_'
EXCEPTION = Pattern(r'\{[^{}]*"type"\s*:\s*"EXC_[^{}]*\}')
FRAME_KEY = Pattern(r'"image(?:Offset|Index)"')
FAULTING_THREAD = Pattern(r'"faultingThread"\s*:\s*(?P<number>\d{1,5})')
USED_IMAGES = Pattern(r'(?s)"usedImages"\s*:\s*\[(?P<rest>.*)')
# For Python's engine; possessive, so linear. A flat object may hold braces inside its strings.
FLAT_OBJECT = r'\{(?:[^{}"]++|"[^"\n]*+")*+\}'
PART = rf'"(?P<key>frames|lastExceptionBacktrace|triggered)"\s*+:|(?P<object>{FLAT_OBJECT})'


def read_report(lines: Sequence[str], index: int) -> Finding | None:
    if not JSON_LINE.match(lines[index]) and "{" not in lines[index]:
        return None
    end = next((at for at in range(index + 1, len(lines)) if not JSON_LINE.match(lines[at])), len(lines))
    # Indented JSON opens an object some lines before the key that gave it away.
    above = (at for at, line in preceding(lines, index, KEYS_ABOVE) if "{" in line)
    start = index if "{" in lines[index] else next(above, index)
    text = "\n".join(_uncut(lines, at) for at in range(start, end))
    exception = _decode(found["all"]) if (found := EXCEPTION.search(text)) else {}
    kind, signal, subtype = (_text(exception, key) for key in ("type", "signal", "subtype"))
    message = ", ".join(filter(None, (f"{kind} ({signal})" if signal else kind, subtype)))
    frames = _crashed_frames(text)
    abridged = _abridged(exception, frames) if frames and len(text) > MAX_LINE else ()
    return Finding("apple", start, end, find_signal(message), message, frames, abridged=abridged)


def _abridged(exception: dict[str, Any], frames: Sequence[Frame]) -> tuple[str, ...]:
    """The report with only the crashed thread, a frame to a line."""
    images = list(dict.fromkeys(frame.module for frame in frames))
    rows = (json.dumps({"symbol": frame.function, "imageIndex": images.index(frame.module)}) for frame in frames)
    head = f'{{"exception": {json.dumps(exception)}, "faultingThread": 0, "threads": [{{"frames": ['
    return (
        head,
        *",\n".join(rows).split("\n"),
        f']}}], "usedImages": {json.dumps([{"name": name} for name in images])}}}',
    )


def _uncut(lines: Sequence[str], index: int) -> str:
    """macOS writes all the threads on one line, which is far longer than a log lets its lines be."""
    return lines.raw[index] if isinstance(lines, Log) and len(lines.raw[index]) > MAX_LINE else lines[index]


def _crashed_frames(text: str) -> tuple[Frame, ...]:
    threads: list[list[dict[str, Any]]] = []
    thrown: list[dict[str, Any]] = []
    current: list[dict[str, Any]] | None = None
    crashed = int(found["number"]) if (found := FAULTING_THREAD.search(text)) else None
    for part in re.finditer(PART, text):
        if part["key"] == "triggered":
            # It comes before its thread's frames, and holds even where earlier threads were left out.
            crashed = len(threads)
        elif part["key"] == "lastExceptionBacktrace":
            current = thrown
        elif part["key"] or (current is None and "imageOffset" in part["object"]):
            threads.append(current := [])
        if current is not None and part["object"] and FRAME_KEY.search(part["object"]):
            current.append(_decode(part["object"]))
    images = list(_image_names(text))
    if thrown or (crashed is not None and crashed < len(threads)):
        return _frames(thrown or threads[crashed or 0], images)
    return likeliest_crashed([Stack(_frames(thread, images), 0) for thread in threads])


def _image_names(text: str) -> Iterator[str]:
    if images := USED_IMAGES.search(text):
        for image in re.finditer(FLAT_OBJECT, images["rest"]):
            yield _text(_decode(image[0]), "name")


def _frames(entries: Sequence[dict[str, Any]], images: Sequence[str]) -> tuple[Frame, ...]:
    frames = []
    for entry in entries[:MAX_FRAMES]:
        image = entry.get("imageIndex")
        module = images[image] if isinstance(image, int) and 0 <= image < len(images) else ""
        file, line = _text(entry, "sourceFile"), entry.get("sourceLine")
        frames.append(make_frame(_text(entry, "symbol"), module, f"{file}:{line}" if file and line else file))
    return tuple(frames)


def _decode(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def _text(entry: dict[str, Any], key: str) -> str:
    value = entry.get(key)
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


FORMATS = (Format(MARKER, read_report),)
