"""A log of any length as text, in bounded memory."""

from bot.github.attachments.model import UnreadableError
from bot.text.decode import decode_text
from bot.text.pattern import Pattern

GAP = "\n\n[...]\n\n"
_WIDEST_CODE_UNIT = 4  # cuts fall on multiples of it, so that UTF-16 and UTF-32 stay in step
_SAMPLE = 4096
_CONTROL = Pattern(r"[\x00-\x06\x0e-\x1a\x1c-\x1f]")


class HeadAndTail:
    """Keeps `size` bytes: a quarter from the start, for the banners, and the rest from the end, for the crash."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._head_size = size // 4 // _WIDEST_CODE_UNIT * _WIDEST_CODE_UNIT
        self._data = bytearray()
        self.bytes_seen = 0

    def add(self, chunk: bytes) -> None:
        self.bytes_seen += len(chunk)
        self._data += chunk
        if len(self._data) > 2 * self._size:  # not on every chunk, however small they come
            self._drop_middle()

    def text(self) -> str:
        """Raises UnreadableError."""
        self._drop_middle()
        text = _text(bytes(self._data))
        if self.bytes_seen == len(self._data):
            return text
        cut = len(decode_text(bytes(self._data[: self._head_size])))
        head, tail = text[:cut], text[cut:]
        # Half a line could read as another error or version than the whole.
        return (head.rpartition("\n")[0] or head) + GAP + (tail.partition("\n")[2] or tail)

    def _drop_middle(self) -> None:
        if (excess := len(self._data) - self._size) > 0:
            del self._data[self._head_size : self._head_size + excess + -excess % _WIDEST_CODE_UNIT]


def _text(data: bytes) -> str:
    text = decode_text(data)
    sample = text[:_SAMPLE]
    if len(sample) - len(_CONTROL.remove(sample)) > max(2, len(sample) // 20):  # a few are common in logs
        raise UnreadableError("it holds binary data, not text")
    return text
