"""Uncaught C++ exceptions, as libstdc++ and libc++abi report them."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.logs.prose import is_source_code
from bot.text.pattern import Pattern

MAX_GAP = 4  # other threads' output between `terminate called` and `what():`
_TERMINATE = Pattern(r"terminate called after throwing an instance of '(?P<type>[^']+)'")
_WHAT = Pattern(r"(?:^|[ '])what\(\): *(?P<message>.*)")
_LIBCXXABI = Pattern(
    r"terminating (?:with|due to) (?:uncaught|unexpected) exception"
    r"(?: of type (?P<type>\w+(?:::\w+)*(?:<.*>)?))?:? *(?P<message>.*)"
)


def read_terminate(lines: Sequence[str], index: int) -> Finding | None:
    if is_source_code(lines[index].partition("what():")[0]):
        return None
    is_wrapped = lines[index].endswith(" of type") and "::" in "".join(lines[index + 1 : index + 2]).partition(" ")[0]
    end = index + 1 + is_wrapped
    if found := _LIBCXXABI.search(" ".join(lines[index:end])):
        if found["message"] == "of type":  # cut before it says anything
            return None
        return Finding("c++", index, end, found["type"] or "error", found["message"], open_ended=True)
    thrown = _TERMINATE.search(lines[index])
    for position in range(index, min(len(lines), index + 1 + (MAX_GAP if thrown else 0))):
        if what := _WHAT.search(lines[position]):
            name = thrown["type"] if thrown else "error"
            return Finding("c++", index, position + 1, name, what["message"], open_ended=True)
    return Finding("c++", index, index + 1, thrown["type"]) if thrown else None


FORMATS = (Format(r"terminate called after|what\(\):|terminating (?:with|due to) un", read_terminate),)
