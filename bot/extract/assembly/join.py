"""Joins the scattered pieces of one failure: a chain of exceptions, a burst of error lines, an error and its stack."""

from dataclasses import dataclass, replace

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


@dataclass(slots=True)
class Failure:
    finding: Finding  # all that the pieces say
    rank: Rank
    pieces: list[Finding]

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end


def join(findings: list[Finding], log: Log) -> list[Failure]:
    failures: list[Failure] = []
    for finding in findings:
        last = failures[-1] if failures else None
        if last and (joined := _joined(last.finding, finding, log, last.end)):
            last.finding, last.rank = joined, rank(joined)
            last.pieces.append(finding)
        else:
            failures.append(Failure(finding, rank(finding), [finding]))
    return failures


def in_one_block(log: Log, end: int, start: int) -> bool:
    return FENCE not in log.raw[end:start]


def _joined(earlier: Finding, later: Finding, log: Log, end: int) -> Finding | None:
    gap = later.start - end
    if gap <= 2 * NEAR and any(line.startswith(_CHAIN_LINKS) for line in log[end : later.start]):
        return _root_of_chain(earlier, later)
    if later.format == "pytest" and earlier.format == "python" and earlier.type.endswith(later.type):
        return replace(earlier, frames=later.frames + tuple(frame for frame in earlier.frames if frame.file))
    if is_signal_only(later.type, later.message):
        return _with_later_stack(earlier, later, gap) if later.frames else _with_verdict(earlier, later, gap)
    if is_signal_only(earlier.type, earlier.message):
        return _with_earlier_stack(earlier, later, gap)
    if _is_its_report(earlier, later):
        return replace(earlier, format=later.format, frames=later.frames)
    if not earlier.frames and _explains(earlier, later) and (gap <= NEAR or in_one_block(log, end, later.start)):
        return _led_by(earlier, later)
    if not later.frames and _explains(later, earlier) and gap <= NEAR:
        return _led_by(later, earlier)
    return _burst(earlier, later) if gap <= ADJACENT and not earlier.frames and not later.frames else None


def _root_of_chain(earlier: Finding, later: Finding) -> Finding:
    was_handled = says("handled", earlier.type, earlier.message)
    if was_handled and not earlier.message:
        return later
    if rank(earlier) != rank(later) and not (rank(later) is Rank.CUT_SHORT and _was_tried(earlier, later)):
        return min(earlier, later, key=rank)
    if not earlier.frames:
        return later if earlier.message == later.message else earlier
    return later if was_handled or _was_tried(earlier, later) else earlier


def _was_tried(earlier: Finding, later: Finding) -> bool:
    if not earlier.frames or not says("tried", earlier.type, earlier.message):
        return False
    # Raised by the very function that caught the first, it is the same error in other words, unless it is a check's.
    return not later.frames or later.type == "AssertionError" or later.frames[0].function != earlier.frames[-1].function


def _with_verdict(earlier: Finding, signal: Finding, gap: int) -> Finding | None:
    """The shell's or a debugger's word on how the process ended."""
    if gap > NEAR:
        return None
    return earlier if earlier.type else replace(earlier, type=signal.type, message=signal.message)


def _with_later_stack(earlier: Finding, stack: Finding, gap: int) -> Finding | None:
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


def _with_earlier_stack(stack: Finding, error: Finding, gap: int) -> Finding | None:
    """Some programs, and some people, show the stack before they say what is wrong."""
    if not stack.frames or error.frames or stack.type not in _ABORTS or rank(error) > Rank.MENTIONED:
        return None
    if stack.format == "python":
        is_its_error = error.format == "python" and gap <= 3 * NEAR
    else:
        is_its_error = gap <= ADJACENT or is_failing(stack.frames) or (gap <= NEAR and error.weight is Weight.FATAL)
    return replace(error, frames=stack.frames) if is_its_error else None


def _is_its_report(error: Finding, report: Finding) -> bool:
    """A platform's crash report repeats the program's last words."""
    is_report = bool(report.frames) and report.type.startswith("SIG")
    return is_report and not error.frames and is_same_text(error.message, report.message)


def _explains(detail: Finding, status: Finding) -> bool:
    """Whether one is an error line, and the other no more than the status that it led to."""
    if rank(status) is Rank.WRAPPER:
        return rank(detail) < Rank.WRAPPER and detail.weight is not Weight.MENTIONED
    if says("null_results", status.type, status.message):
        return detail.weight is Weight.ERROR
    is_vague = says("vague", status.type, status.message) and not says("vague", detail.type, detail.message)
    return is_vague and rank(detail) is Rank.ROOT


def _burst(earlier: Finding, later: Finding) -> Finding | None:
    """Error lines in a row are one failure, led by the first that says most. Two fatal ones are two."""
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
