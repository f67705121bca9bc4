"""Stacks that programs print with glibc's `backtrace()`, bare or as MPI, UCX, dmlc and TensorRT-LLM number them."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import signal_name
from bot.extract.stack import HEX, NUMBER, THREAD_GAP, Stack, bare_stack, following, read_stack, rows_matching
from bot.text.pattern import Pattern

HANDLER_DEPTH = 3
C_LIBRARY = Pattern(r"lib(?:c|pthread)[.-]")

HOST = r"(?:\[[\w.-]+:\d+\] *)?"
POSITION = rf"{HOST}(?:(?:\[bt\] )?[\[(#]? *(?P<number>{NUMBER})[\]):]?\s+)?"
read_row = rows_matching(
    Pattern(rf"{POSITION}(?:{HEX} )?(?P<module>[^\s()]+?) ?(?:\((?P<function>.*)\))? ?\[{HEX}\]"),
    # macOS, where backtrace_symbols() has the columns of a crash report
    Pattern(rf"{HOST}(?:\[bt\] )?[\[(] *(?P<number>{NUMBER})[\])] \d+\s+(?P<module>\S+)\s+{HEX} (?P<function>.*)"),
    # Ray, which adds the demangled name
    Pattern(rf"(?P<module>[^\s()]+)\(\S*\) \[{HEX}\] (?P<function>.*)"),
    # UCX with debug information
    Pattern(rf"(?P<number>{NUMBER}) {HEX} (?P<function>.*?\(\))\s+(?P<location>\S*:\d+).*"),
    # TensorRT-LLM and HCC, which demangle for themselves
    Pattern(rf"(?P<number>{NUMBER})\s+{HEX} (?P<function>\S.* \+ \d+)"),
    Pattern(rf"{HEX}:\s+(?P<function>.*\+ {HEX})"),
)
HANDLERS = (
    Pattern(r"Signal: (?P<message>[A-Z][\w /]+)(?:: \d+)? \((?P<number>\d{1,2})\)"),  # Open MPI
    Pattern(r"Caught signal (?P<number>\d{1,2}) \((?P<message>[^()]*(?:\(nil\))?)\)"),  # UCX
)
SIGNAL_CODE = Pattern(r"Signal code: (?P<code>[A-Z].*) \(\d+\)")


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    counts_down = lines[index].startswith("[bt] (") and not lines[index].startswith("[bt] (0)")  # as TVM prints them
    stacks = [read_stack(lines, index, read_row, step=step) for step in ((1, -1) if counts_down else (1,))]
    return bare_stack("backtrace", index, _without_handler(max(stacks, key=lambda stack: stack.end)), at_least=2)


def _without_handler(stack: Stack) -> Stack:
    """A signal handler's frames end at libc's trampoline, which has no name. Any function may be a handler."""
    for depth, frame in enumerate(stack.frames[: HANDLER_DEPTH + 1]):
        if C_LIBRARY.match(frame.module or ""):
            interrupted = [each for each in stack.frames[depth : depth + 3] if not C_LIBRARY.match(each.module or "")]
            is_start_up = any(each.function == "main" for each in stack.frames[:depth])
            if interrupted and not frame.function and not is_start_up:
                return Stack(stack.frames[depth:], stack.end)
            break
    return stack


def read_handler(lines: Sequence[str], index: int) -> Finding | None:
    caught = next(filter(None, (pattern.search(lines[index]) for pattern in HANDLERS)), None)
    signal = signal_name(int(caught["number"])) if caught else ""
    if not caught or not signal:
        return None
    code = next(filter(None, (SIGNAL_CODE.search(line) for _, line in following(lines, index + 1, 1))), None)
    message = f"{caught['message']}: {code['code']}" if code else caught["message"]
    stack = _without_handler(read_stack(lines, index + 1, read_row, within=THREAD_GAP))
    return Finding("mpi", index, stack.end, signal, message, stack.frames)


FORMATS = (
    Format(
        r"[\w)] ?\[0x[0-9a-f]{5,}\]|\d[\])] \d+ +\S+ +0x|"
        r"\d[ \t]+0x[0-9a-f]{8,} [A-Za-z_]|0x[0-9a-f]{8,}:\s+\S",
        read_rows,
    ),
    Format(r"Signal: [A-Z][\w /:]+ \(\d|Caught signal \d+ \(", read_handler),
)
