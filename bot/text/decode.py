"""Bytes to text, for files as people really save them."""

import codecs

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SNIFFED_BYTES = 4096
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\a\b\t\n\v\f\r\x1b"))


class BinaryDataError(ValueError):
    """The bytes are not text in any encoding that we read."""


def detect_encoding(head: bytes) -> str:
    """The encoding of a file that starts with `head`. Raises BinaryDataError."""
    head = head[:SNIFFED_BYTES]
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) * 0.3 and min(even, odd) <= len(head) * 0.02:
        return "utf-16-le" if odd > even else "utf-16-be"
    # A few stray control bytes are common in logs.
    controls = len(head) - len(head.translate(None, _CONTROL_BYTES))
    if controls > max(2, len(head) * 0.05):
        raise BinaryDataError("it holds binary data, not text")
    return "utf-8-sig"


def decode_text(data: bytes) -> str:
    """Invalid bytes become U+FFFD. Raises BinaryDataError."""
    return data.decode(detect_encoding(data), errors="replace")


def without_surrogates(text: str) -> str:
    """JSON can carry lone surrogates, which RE2, databases and terminals all refuse."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
