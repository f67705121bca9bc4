"""The ways in which two neighbouring pieces can be one failure. `JOINTS`, at the end, lists them in order."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.extract.assembly.ranking import Rank, rank
from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.formats.base import MAX_FRAMES, Finding, Weight
from bot.extract.identity.culprit import is_failing
from bot.extract.identity.message import is_same_text, is_signal_only, own_words, says
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log

ADJACENT = 3  # lines between the error lines of one failure
NEAR = 12  # lines between an error and a stack that is printed with it
_CHAIN_LINKS = ("During handling of the above exception", "The above exception was the direct cause")
_ABORTS = ("", "SIGABRT", "EXC_CRASH", "SIGTRAP", "EXC_BREAKPOINT")


class Neighbours(NamedTuple):
    earlier: Finding  # all that has been joined so far
    later: Finding
    log: Log
    end: int  # of the earlier one's last piece

    @property
    def gap(self) -> int:
        return self.later.start - self.end


class Joint(NamedTuple):
    fits: Callable[[Neighbours], bool]
    join: Callable[[Neighbours], Finding | None]  # None where, on a closer look, they are two


def in_one_block(log: Log, end: int, start: int) -> bool:
    return FENCE not in log.raw[end:start]


def _are_chained(pair: Neighbours) -> bool:
    return pair.gap <= 2 * NEAR and any(line.startswith(_CHAIN_LINKS) for line in pair.log[pair.end : pair.later.start])


def _is_pytests_verdict(pair: Neighbours) -> bool:
    earlier, later = pair.earlier, pair.later
    return later.format == "pytest" and earlier.format == "python" and earlier.type.endswith(later.type)


def _with_pytests_frame(pair: Neighbours) -> Finding:
    return replace(pair.earlier, frames=pair.later.frames + tuple(frame for frame in pair.earlier.frames if frame.file))


def _signal_follows(pair: Neighbours) -> bool:
    return is_signal_only(pair.later.type, pair.later.message) and not pair.later.frames


def _stack_follows(pair: Neighbours) -> bool:
    return is_signal_only(pair.later.type, pair.later.message) and bool(pair.later.frames)


def _stack_precedes(pair: Neighbours) -> bool:
    return is_signal_only(pair.earlier.type, pair.earlier.message)


def _reason_precedes(pair: Neighbours) -> bool:
    if pair.earlier.frames or not _explains(pair.earlier, pair.later):
        return False
    return pair.gap <= NEAR or in_one_block(pair.log, pair.end, pair.later.start)


def _reason_follows(pair: Neighbours) -> bool:
    return not pair.later.frames and _explains(pair.later, pair.earlier) and pair.gap <= NEAR


def _are_lines_in_a_row(pair: Neighbours) -> bool:
    return pair.gap <= ADJACENT and not pair.earlier.frames and not pair.later.frames


def _root_of_chain(pair: Neighbours) -> Finding:
    earlier, later = pair.earlier, pair.later
    was_handled = says("handled", earlier.type, earlier.message)
    if was_handled and not earlier.message:
        return later
    if rank(earlier) != rank(later) and not (rank(later) is Rank.CUT_SHORT and _was_tried(earlier, later)):
        return min(earlier, later, key=rank)
    if not earlier.frames:
        return later if earlier.message == later.message else earlier
    if was_handled or _was_tried(earlier, later):
        return later
    is_reworded = says("tried", earlier.type, earlier.message)  # by the function that caught it
    return _led_by(earlier, later) if is_reworded else earlier


def _was_tried(earlier: Finding, later: Finding) -> bool:
    if not earlier.frames or not says("tried", earlier.type, earlier.message):
        return False
    # Raised by the very function that caught the first, it is the same error in other words, unless it is a check's.
    return not later.frames or later.type == "AssertionError" or later.frames[0].function != earlier.frames[-1].function


def _with_verdict(pair: Neighbours) -> Finding | None:
    """The shell's or a debugger's word on how the process ended."""
    earlier, signal = pair.earlier, pair.later
    if pair.gap > NEAR:
        return None
    if earlier.weight is Weight.LOGGED and earlier.type == signal.type:  # it may only have been the last line printed
        return replace(earlier, message=f"{earlier.message}\n{signal.message}"[:MAX_MESSAGE].strip())
    return earlier if earlier.type else replace(earlier, type=signal.type, message=signal.message)


def _with_later_stack(pair: Neighbours) -> Finding | None:
    earlier, stack, gap = pair.earlier, pair.later, pair.gap
    if stack.format == "python":  # it lost its end, which a person or a logger may have put first
        is_its_error = not earlier.frames and earlier.format == "python" and gap <= ADJACENT
        return replace(earlier, frames=stack.frames) if is_its_error else None
    if earlier.frames:
        return _with_both_stacks(earlier, stack) if gap <= NEAR else None
    if rank(earlier) is Rank.BARE_SIGNAL:
        return stack if stack.type else replace(stack, type=earlier.type, message=earlier.message)
    reach = NEAR if earlier.type == "assertion" else ADJACENT  # a handler of the abort may die of another signal
    is_its_stack = gap <= reach or (stack.type in _ABORTS and rank(earlier) <= Rank.MENTIONED)
    return replace(earlier, format=stack.format, frames=stack.frames) if is_its_stack else None


def _with_both_stacks(earlier: Finding, later: Finding) -> Finding | None:
    """Python's frames and the native ones within them, or an error's stack and that of the abort that follows."""
    python, native = (later, earlier) if later.format == "faulthandler" else (earlier, later)
    if python.format not in ("python", "faulthandler") or native.format == "faulthandler":
        is_its_abort = later.type in _ABORTS and not is_signal_only(earlier.type, earlier.message)
        return earlier if is_its_abort else None
    if python.format == "python" and native.type:
        return None
    return replace(earlier if earlier.type else later, frames=(native.frames + python.frames)[:MAX_FRAMES])


def _with_earlier_stack(pair: Neighbours) -> Finding | None:
    """Some programs, and some people, show the stack before they say what is wrong."""
    stack, error, gap = pair.earlier, pair.later, pair.gap
    if not stack.frames or error.frames or stack.type not in _ABORTS or rank(error) > Rank.MENTIONED:
        return None
    if stack.format == "python":
        is_its_error = error.format == "python" and gap <= 3 * NEAR
    else:
        is_its_error = gap <= ADJACENT or is_failing(stack.frames) or (gap <= NEAR and error.weight is Weight.FATAL)
    return replace(error, frames=stack.frames) if is_its_error else None


def _is_its_report(pair: Neighbours) -> bool:
    """A platform's crash report repeats the program's last words."""
    error, report = pair.earlier, pair.later
    is_report = bool(report.frames) and report.type.startswith("SIG")
    return is_report and not error.frames and is_same_text(error.message, report.message)


def _is_its_message(pair: Neighbours) -> bool:
    """A Java binding throws without a word, after the native code has logged why."""
    error, thrown = pair.earlier, pair.later
    is_wordless = thrown.format == "java" and bool(thrown.frames) and not thrown.message
    return is_wordless and pair.gap <= ADJACENT and error.format == "error-line" and error.weight is Weight.ERROR


def _explains(detail: Finding, status: Finding) -> bool:
    """Whether one is an error line, and the other no more than the status that it led to."""
    if rank(status) is Rank.WRAPPER:
        return rank(detail) < Rank.WRAPPER and detail.weight is not Weight.MENTIONED
    if says("null_results", status.type, status.message):
        return detail.weight is Weight.ERROR
    is_vague = says("vague", status.type, status.message) and not says("vague", detail.type, detail.message)
    return is_vague and rank(detail) is Rank.ROOT


def _burst(pair: Neighbours) -> Finding | None:
    """Error lines in a row are one failure, led by the first that says most. Two fatal ones are two."""
    earlier, later = pair.earlier, pair.later
    if later.message in earlier.message and later.type == earlier.type:
        return earlier
    if Weight.MENTIONED in (earlier.weight, later.weight):
        return None
    if earlier.weight is later.weight is Weight.FATAL and rank(earlier) is rank(later):
        return None
    return _led_by(*sorted((earlier, later), key=lambda each: (rank(each), each.weight)))


def _led_by(lead: Finding, other: Finding) -> Finding:
    says_more = bool(own_words(other.message)) and rank(other) is not Rank.AFTERMATH
    is_new = says_more and other.message.partition("\n")[0] not in lead.message
    return replace(
        lead,
        message=f"{lead.message}\n{other.message}"[:MAX_MESSAGE].strip() if is_new else lead.message,
        frames=lead.frames or other.frames,
        source=lead.source or other.source,
        weight=min(lead.weight, other.weight) if lead.weight is Weight.ERROR else lead.weight,  # it proved fatal
    )


# The first that fits decides.
JOINTS = (
    Joint(_are_chained, _root_of_chain),
    Joint(_is_pytests_verdict, _with_pytests_frame),
    Joint(_signal_follows, _with_verdict),
    Joint(_stack_follows, _with_later_stack),
    Joint(_stack_precedes, _with_earlier_stack),
    Joint(_is_its_report, lambda pair: replace(pair.earlier, format=pair.later.format, frames=pair.later.frames)),
    Joint(_is_its_message, lambda pair: replace(pair.later, message=pair.earlier.message)),
    Joint(_reason_precedes, lambda pair: _led_by(pair.earlier, pair.later)),
    Joint(_reason_follows, lambda pair: _led_by(pair.later, pair.earlier)),
    Joint(_are_lines_in_a_row, _burst),
)
