"""Regular expressions that run in linear time and cost nothing until they are used. The only code that knows RE2."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, ClassVar
from weakref import WeakSet

import re2

Groups = dict[str, str]


class PatternError(ValueError):
    """RE2 refuses the expression."""


def options(*, bytewise: bool) -> Any:
    """A pattern in ASCII need not know where UTF-8's characters end, and then compiles to a much smaller program."""
    chosen = re2.Options()
    chosen.log_errors = False
    if bytewise:
        chosen.encoding = re2.Options.Encoding.LATIN1
    return chosen


def escape(text: str) -> str:
    """Like `re2.escape`, but quick enough to run on every rule at every start."""
    return r"\Q" + text.replace(r"\E", r"\E\\E\Q") + r"\E"


class _Compiled:
    _in_use: ClassVar["WeakSet[_Compiled]"] = WeakSet()
    _lock = threading.Lock()

    @cached_property
    def compiled(self) -> Any:
        """For bytes, which spare RE2's wrapper from translating every offset. Raises PatternError."""
        with self._lock:
            self._in_use.add(self)
        return self._build()

    def _build(self) -> Any:
        raise NotImplementedError


def release_automata() -> None:
    """Each pattern's automaton grows with every new text, up to megabytes. They are built again when needed."""
    with _Compiled._lock:
        for each in list(_Compiled._in_use):
            vars(each).pop("compiled", None)
    re2.purge()


class Pattern(_Compiled):
    """An RE2 pattern. A match is its named groups, with "" for those that took no part; no match is None."""

    def __init__(self, source: str, *, by_character: bool = False) -> None:
        """Without `by_character`, a pattern in ASCII takes each byte of other text for a character."""
        self.source = source
        self._bytewise = source.isascii() and not by_character

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.source, not self._bytewise)

    def _build(self) -> Any:
        return _compile(self.source, options(bytewise=self._bytewise))

    @cached_property
    def _names(self) -> dict[str, int]:
        names = {name.decode() if isinstance(name, bytes) else name: n for name, n in self.compiled.groupindex.items()}
        return {"all": 0} | names  # so that a match is true even without named groups

    def match(self, text: str) -> Groups | None:
        return self._groups(self.compiled.match(_bytes(text)))

    def fullmatch(self, text: str) -> Groups | None:
        return self._groups(self.compiled.fullmatch(_bytes(text)))

    def search(self, text: str) -> Groups | None:
        return self._groups(self.compiled.search(_bytes(text)))

    def locate(self, text: str) -> tuple[int, Groups] | None:
        """The first match, with its offset in characters."""
        found = self.compiled.search(data := _bytes(text))
        groups = self._groups(found)
        return (len(data[: found.start()].decode(errors="replace")), groups) if groups else None

    def find_all(self, text: str) -> Iterator[Groups]:
        return filter(None, map(self._groups, self.compiled.finditer(_bytes(text))))

    def replace(self, text: str, by: Callable[[Groups], str]) -> str:
        changed = self.compiled.sub(lambda match: _bytes(by(self._groups(match) or {})), _bytes(text))
        return str(changed.decode(errors="replace"))

    def remove(self, text: str) -> str:
        """The text without any of the pattern's matches."""
        return str(self.compiled.sub(b"", _bytes(text)).decode(errors="replace"))

    def _groups(self, match: Any) -> Groups | None:
        if match is None:
            return None
        text, span = match.string, match.span
        return {name: text[slice(*span(number))].decode(errors="replace") for name, number in self._names.items()}


class PatternSet(_Compiled):
    """Patterns that are searched for in one pass, however many there are."""

    # Whether a pattern is there does not hang on how far it goes on, and each that does multiplies a set's states.
    _LOOSE_END = Pattern(r"(?P<before>^|[^\\])\.(?P<count>[+*])(?P<after>\)*)$")

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [Pattern(pattern) for pattern in patterns]

    def _build(self) -> Any:
        compiled = re2.Set.SearchSet(options(bytewise=all(each.source.isascii() for each in self._patterns)))
        for each in self._patterns:
            compiled.Add(self._LOOSE_END.replace(each.source, _tightened))
        compiled.Compile()
        return compiled

    def found_in(self, text: str | bytes) -> bool:
        return bool(self.compiled.Match(text))

    def matching(self, text: str | bytes) -> list[int]:
        """The positions, in the list, of the patterns that `text` holds."""
        return sorted(self.compiled.Match(text) or ())

    def __getitem__(self, position: int) -> Pattern:
        return self._patterns[position]


class LineFinder(_Compiled):
    """Finds any of these patterns within a line of bytes."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._source = "(?m)" + "|".join(f"(?:{each})" for each in patterns)

    def search(self, text: bytes, position: int = 0) -> Any:
        return self.compiled.search(text, position)

    def _build(self) -> Any:
        chosen = options(bytewise=True)
        chosen.never_capture = chosen.never_nl = True
        chosen.max_mem = 32 << 20
        return _compile(self._source, chosen)


def _compile(source: str, chosen: Any) -> Any:
    try:
        return re2.compile(source.encode(), chosen)
    except re2.error as error:
        raise PatternError(error.args[0].decode(errors="replace")) from None


def _rebuild(source: str, by_character: bool) -> Pattern:
    return Pattern(source, by_character=by_character)


def _tightened(end: Groups) -> str:
    return end["before"] + "." * (end["count"] == "+") + end["after"]


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
