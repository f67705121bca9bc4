"""One crash that is shown several times: by several ranks, as a line and then in full, or in a quote."""

from bot.extract.identity.message import is_same_text
from bot.extract.model import Crash


def is_same(one: Crash, other: Crash) -> bool:
    if one.fingerprint and one.fingerprint == other.fingerprint:
        return True
    if one.culprit and other.culprit and one.culprit != other.culprit:
        return False
    if one.fingerprint and other.fingerprint and one.type == other.type == "assertion":
        return False
    return is_same_text(one.message, other.message) or (one.type, one.message) == (other.type, other.message)


def is_quote(crash: Crash, earlier: Crash) -> bool:
    """Whether it is only a few of the earlier one's frames."""
    functions = {frame.function for frame in crash.frames}
    return not crash.message and bool(functions) and functions <= {frame.function for frame in earlier.frames}


def adds_frames(crash: Crash, earlier: Crash) -> bool:
    return (bool(crash.culprit), bool(crash.frames)) > (bool(earlier.culprit), bool(earlier.frames))
