"""The error that a reporter quotes, shows or names: where to look for one, and in which order."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from bot.extract.assembly.triggers import lines_holding
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding
from bot.extract.identity.signals import find_signal
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_hypothetical, is_source_code
from bot.extract.told import output, quotations
from bot.extract.told.words import has
from bot.text.pattern import LineFinder

MAX_LINES = 30  # that speak of an error
OPENING = 200  # characters

_CUE = (
    r"(?i:error|exception|fail|crash|abort|throw|status:? 0x|seg\w*[ -]?fault|violation|illegal |bus e)|SIG[A-Z]|EXC_"
    r"|kTfLite|xnn_status_|return(?:s|ed) `?0x|(?i:0xc0000)|-107374|322122|[Cc]ould ?n|[Cc]annot|Can't|[Uu]nable to"
    r"|says|(?:stops|dies|exits) with|raises|threw|(?i:hard ?fault)"
    r"|mismatch|has wrong|Invalid |Unsupported |not (?:supported|found|exist|implemented)"
)

Reader = Callable[[Log, int], Finding | None]
_POINTED_TO = (quotations.quoted, output.announced, output.logged, quotations.status)
_ONLY_SHOWN = (output.last_in_a_block, quotations.repeated, output.set_apart, output.logged_in_any_words)


def told_errors(log: Log, title: str) -> Iterator[Finding]:
    """Candidates, the surest first."""
    cued = _cued_lines(log)
    yield from _read(log, title, _POINTED_TO, cued)
    if _tells_of_trouble(log, title) and _is_about_a_run("", log, title):
        yield from _read(log, title, _ONLY_SHOWN, cued)
        fences = islice((index for index, line in enumerate(log.raw) if line == FENCE), 0, MAX_LINES, 2)
        yield from _read(log, title, (output.short_block,), list(fences))
    elif cued and _is_on_device(log, title):
        yield from _read(log, title, (output.last_in_a_block,), cued)


def titles_errors(log: Log, title: str) -> Iterator[Finding]:
    readers: list[Reader] = [quotations.quoted, quotations.status]
    if has("trouble", title) and has("about_a_run", title):
        readers.append(quotations.in_a_title)
    return _read(log, title, readers, _cued_lines(log))


def _read(log: Log, title: str, readers: Sequence[Reader], indexes: list[int]) -> Iterator[Finding]:
    for read in readers:
        for index in indexes:
            found = read(log, index)
            if (
                found
                and not _is_a_builds(found.message)
                and _is_about_a_run(f"{log[index]}\n{found.message}", log, title)
            ):
                yield found


def _is_about_a_run(words: str, log: Log, title: str) -> bool:
    return has("about_a_run", f"{title} {words}") or (has("trouble", title) and _is_on_device(log, title))


def _tells_of_trouble(log: Log, title: str) -> bool:
    """A title may only name the subject, and leave the failure to the first sentence."""
    opening = next((line for line in log.raw if line.strip()), "")
    return has("trouble", title) or (not opening.startswith("#") and has("trouble", opening[:OPENING]))


def _is_on_device(log: Log, title: str) -> bool:
    return has("on_device", "\n".join([title, *log.raw]))


def _is_a_builds(message: str) -> bool:
    return has("build_errors", message) and not has("built_at_run_time", message)


def named_signals(log: Log, title: str) -> Iterator[Finding]:
    if not (has("signals", title) or has("trouble", title)):
        return
    for index in _cued_lines(log):
        line = log[index]
        named = has("signals", line) and pattern_set("told", "signals")[0].locate(line)
        if named and not is_hypothetical(line[: named[0]]) and not is_source_code(line):
            name = named[1]["all"]
            signal = find_signal(name) or "SIGSEGV"
            yield Finding("sentence", index, index + 1, signal, name if find_signal(name) else "Segmentation fault")


def _cued_lines(log: Log) -> list[int]:
    return list(islice(lines_holding(_cues(), "\n".join(log.raw).encode()), MAX_LINES))


def has_cue(text: str) -> bool:
    return _cues().search(text.encode(errors="replace")) is not None


@cache
def _cues() -> LineFinder:
    return LineFinder([_CUE])
