"""A log of any length as text, in bounded memory."""

from bot.text.decode import detect_encoding

GAP = "\n\n[...]\n\n"
_WIDEST_CODE_UNIT = 4  # cuts fall on multiples of it, so that UTF-16 and UTF-32 stay in step


class HeadAndTail:
    """Keeps `size` bytes: a quarter from the start, for the banners, and the rest from the end, for the crash."""

    def __init__(self, start: bytes, size: int) -> None:
        """`start` decides the encoding. Raises BinaryDataError."""
        self._encoding = detect_encoding(start)
        self._size = size
        self._head_size = size // 4 // _WIDEST_CODE_UNIT * _WIDEST_CODE_UNIT
        self._data = bytearray()
        self.bytes_seen = 0
        self.add(start)

    def add(self, chunk: bytes) -> None:
        self.bytes_seen += len(chunk)
        self._data += chunk
        if len(self._data) > 2 * self._size:  # not on every chunk, however small they come
            self._drop_middle()

    def text(self) -> str:
        self._drop_middle()
        text = self._data.decode(self._encoding, errors="replace")
        if self.bytes_seen == len(self._data):
            return text
        cut = len(self._data[: self._head_size].decode(self._encoding, errors="replace"))
        head, tail = text[:cut], text[cut:]
        # Half a line could read as another error or version than the whole.
        return (head.rpartition("\n")[0] or head) + GAP + (tail.partition("\n")[2] or tail)

    def _drop_middle(self) -> None:
        if (excess := len(self._data) - self._size) > 0:
            del self._data[self._head_size : self._head_size + excess + -excess % _WIDEST_CODE_UNIT]
