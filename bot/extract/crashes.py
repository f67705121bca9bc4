"""From one text to its crashes, the primary first."""

from dataclasses import replace
from itertools import accumulate, pairwise

from bot.extract.assembly.join import Failure, join
from bot.extract.assembly.joints import in_one_block
from bot.extract.assembly.placement import in_their_setting
from bot.extract.assembly.ranking import Rank, rank
from bot.extract.assembly.reading import scan
from bot.extract.assembly.repeats import adds_frames, is_quote, is_same
from bot.extract.assembly.surroundings import context, error_lines, excerpt, own_lines
from bot.extract.assembly.triggers import triggered_lines
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.culprit import blame, find_culprit
from bot.extract.identity.fingerprint import with_fingerprint
from bot.extract.identity.message import is_same_text
from bot.extract.identity.place import find_functions, find_location
from bot.extract.logs.clean import FENCE, clean_text
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_prose
from bot.extract.model import Crash, Frame
from bot.extract.told.title import is_a_proposal, quoted_by
from bot.text.pattern import Pattern

MAX_CRASHES = 20
# A heading or a lead-in. What follows "after trying" is a side road, so "after" counts only alone or with a cure.
_TURNS_TO_THE_PRESENT = Pattern(
    r"(?i)^[#*_ ]*(?:(?:now|after|update|edit|current(?:ly| error)?)(?: \d)?[*_ ]*(?::|$)"
    r"|after (?:fixing|solving|resolving)\b|now,? (?:i|it|we) (?:get|see|fail|crash))"
)


def printed_crashes(text: str, title: str = "") -> tuple[Crash, ...]:
    """Those that a format reads. Of several, the one that the issue's `title` quotes leads."""
    text = clean_text(text)
    if not triggered_lines(text):  # as most posts have none
        return ()
    log = Log(text)
    failures = join(list(in_their_setting(scan(log), log)), log)
    if failures and is_a_proposal(title):  # it talks about errors
        failures = [failure for failure in failures if failure.finding.weight is not Weight.MENTIONED]
    _mark_survived(failures, log)
    failures.sort(key=lambda failure: failure.rank)
    # What only wraps or follows an error is that error's context, and a crash only when it stands alone.
    leading = [failure for failure in failures if failure.rank <= Rank.MENTIONED] or _best_alone(failures)
    following = [failure for failure in failures if failure.rank > Rank.MENTIONED]
    kept = _without_repeats(leading)
    if _are_separate_stacks([failure for _, failure in kept], log):
        kept.reverse()  # as in a thread, the newest leads
    if len(kept) > 1:
        kept = _present_first(kept, log)
    if title and len(kept) > 1:
        kept.sort(key=lambda each: -quoted_by(title, each[0].message))
    return tuple(_with_its_lines(crash, failure, following, log) for crash, failure in kept)


def lone_crash(finding: Finding, log: Log) -> Crash:
    return _with_its_lines(_crash(finding), Failure(finding, rank(finding), [finding]), [], log)


def _best_alone(failures: list[Failure]) -> list[Failure]:
    """The first, or a copy of it that has frames."""
    if not failures:
        return []
    first = failures[0]
    copies = (each for each in failures if is_same_text(each.finding.message, first.finding.message))
    return [next((each for each in copies if each.finding.frames), first)]


def _are_separate_stacks(failures: list[Failure], log: Log) -> bool:
    """Whether these are bare stacks that a person showed one after another, so that none is the root of the rest."""
    if len(failures) < 2 or any(failure.finding.type for failure in failures):
        return False
    return any(map(is_prose, log[failures[0].end : failures[-1].start]))


def _present_first(kept: list[tuple[Crash, Failure]], log: Log) -> list[tuple[Crash, Failure]]:
    """An error that the reporter introduces as the present one leads those that they have left behind."""
    first = kept[0][1]
    between = range(first.end, max(failure.start for _, failure in kept))
    fences = accumulate(line == FENCE for line in log.raw)
    outside = (index for index, count in enumerate(fences) if index in between and count % 2 == 0)
    turns = [index for index in outside if _TURNS_TO_THE_PRESENT.search(log.raw[index])]
    if not turns:
        return kept
    return sorted(kept, key=lambda each: each[1].start < turns[-1] or each[1].rank > first.rank)


def _mark_survived(failures: list[Failure], log: Log) -> None:
    """An error line is not what ended the program if something fatal follows in the same log."""
    fatal_follows = False
    for later, failure in pairwise(reversed(failures)):
        is_fatal = later.rank is Rank.ROOT and later.finding.weight is Weight.FATAL
        fatal_follows = (fatal_follows or is_fatal) and in_one_block(log, failure.end, later.start)
        is_error_line = failure.finding.weight is Weight.ERROR and not failure.finding.frames
        if fatal_follows and is_error_line and failure.rank is Rank.ROOT:
            failure.rank = Rank.SURVIVED


def _without_repeats(failures: list[Failure]) -> list[tuple[Crash, Failure]]:
    kept: list[tuple[Crash, Failure]] = []
    for failure in failures:
        crash = _crash(failure.finding)
        same = [position for position, (each, _) in enumerate(kept) if is_same(crash, each) or is_quote(crash, each)]
        if same and not adds_frames(crash, kept[same[-1]][0]):
            if failure.rank is Rank.MENTIONED and failure.start < min(each.start for _, each in kept):
                kept.insert(0, kept.pop(same[0]))  # the reporter began by saying which one this is about
            continue
        # An assertion and, further on, some other run's crash report with its text stay two.
        if same and not (kept[same[-1]][0].type == "assertion" != crash.type and same[-1] < len(kept) - 1):
            kept[same[-1]] = crash, failure
        elif len(kept) < MAX_CRASHES:
            kept.append((crash, failure))
    return kept


def _crash(finding: Finding) -> Crash:
    crash = Crash(finding.format, finding.type, finding.message, finding.frames, find_culprit(finding.frames))
    return with_fingerprint(crash, finding.source, finding.statement)


def _with_its_lines(crash: Crash, failure: Failure, wrappers: list[Failure], log: Log) -> Crash:
    lines = own_lines(failure, log)
    around = context(failure, lines, crash.culprit, wrappers, log)
    said = list(error_lines(failure, log))
    culprit = blame(crash.frames, map(Frame, find_functions(said)))
    shown = excerpt(lines, crash.culprit)
    return replace(crash, culprit=culprit, context=around, excerpt=shown, location=find_location(said))
