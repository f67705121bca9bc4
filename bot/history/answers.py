"""Picks the comment that solved an issue, or none: a wrong pick sends people to a dead end.

The best evidence is the reporter saying that it works. That comment is the answer if it says how; otherwise the one
that it quotes, mentions or follows is. Without it, a comment must name a fix or a cause itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.history.remarks import Remark, remarks_in
from bot.report.thread import Issue
from bot.text.pattern import Pattern

_ENOUGH = 3  # points
_SUBSTANCE = 70  # characters of prose, below which a comment without code explains nothing
_LOOK_BACK = 3  # comments before a confirmation

_SOLVED = Pattern(
    r"\b(?:(?:re)?solve[ds]|fixed|(?:that|this|which|it) fixes|(?:go|goes|went) away"
    r"|(?:is|are) gone|figured (?:it|this) out|solution:|no longer (?:see|get|crash|occur|happen)\w*)(?:\W|$)"
)
# "It works on the CPU" describes a problem as often as its end, so more has to agree.
_WORKS = Pattern(
    r"\b(?:(?:it|this|that|everything|all) (?:\w+ly |now |just |all )?(?:works|worked)|did the (?:trick|job)"
    r"|(?:works?|working|runs) (?:\w+ )?(?:now|again)|now (?:\w+ ){0,3}(?:works?|worked|working|runs)"
    r"|work(?:s|ed) (?:for me|perfectly|great|like a charm)|(?:got|have) it (?:working|to work))\b"
)
_ACTION = Pattern(
    r"\b(?:by|after|when i|if i) \S|`"
    r"|\b(?:(?:re)?install|add|sett|switch|upgrad|updat|downgrad|remov|disabl|enabl|chang|replac|revert)(?:ing|ed)\b"
)
_PARTICULAR = Pattern(rf"{_ACTION.source}|\b(?:with|using|via) \S|\d\.\d|#\d")
_STILL_FAILS = Pattern(
    r"\b(?:still (?:\w+ )?(?:get|see|hav|fail|crash|broken|occur|happen|persist|there|not|the same|un|issue|problem)\w*"
    r"|same (?:error|issue|problem|result)|(?:doesn't|does not|didn't|did not) (?:work|help|fix|solve)|no luck)\b"
)
_THANKS = Pattern(r"\b(?:thanks?|thx)\b")
_UNDECIDED = Pattern(r"\?|\b(?:will|i'll|but|however)\b")
_FIX = Pattern(
    r"\b(?:(?:fixed|resolved|addressed|solved) (?:in|by|with|via|on|as of)|(?:been|is now|is|was) (?:fixed|merged)"
    r"|(?:the|a) fix (?:is|has|was|for|will|landed)|(?:pr|patch) (?:to fix|that fixes))\b"
)
_CAUSE = Pattern(
    r"\b(?:caused by|(?:is|was|were|be|likely) due to|root cause (?:is|was)|(?:happens|occurs|fails) because"
    r"|(?:issue|problem|error|reason)(?: here)? (?:is|was)(?: that| because|:)|workaround(?: is|:|,| by)"
    r"|you(?:'ll| will)? (?:need|have) to)\W"
)
_UNSUPPORTED = Pattern(r"(?:\bnot|n't|\bno longer) (?:\w+ ){0,2}support(?:ed)?\b|\bunsupported\b|\bonly support")
_TRY = Pattern(r"\b(?:try|instead|should|recommend\w*|suggest\w*|need|install|use|set|upgrade|add)\b")
_HOUSEKEEPING = Pattern(r"\b(?:clos(?:e|ing) (?:this|the|it|out|for|as)|(?:re-?)?open (?:a new|this|the|it|if))\b")
_GIVING_UP = Pattern(r"\b(?:inactivity|no (?:response|reply|activity|update)|stale|not responded)\b")
_LOOKING_INTO_IT = Pattern(r"\b(?:investigating|(?:'ll|will) (?:try|look|check|investigate)|looking into)\b")
_ASKS = Pattern(
    r"\b(?:provide|share|post|attach|send|upload)\b.{0,60}\b(?:outputs?|logs?|code|details|steps|repro\w*|info\w*|traceback)\b"
)


@dataclass(frozen=True, slots=True)
class Pick:
    answer: int  # indexes into the issue's comments
    evidence: int  # the last comment that the choice rests on


def pick_answer(issue: Issue) -> Pick | None:
    remarks = remarks_in(issue)
    # What was said before the reporter's last "it still fails" did not solve it.
    failures = (each.index for each in reversed(remarks) if each.by_reporter and each.has(_STILL_FAILS))
    failed_at = next(failures, -1)
    return _confirmed(remarks, failed_at) or _unconfirmed(remarks, failed_at)


def _confirmed(remarks: Sequence[Remark], failed_at: int) -> Pick | None:
    own = [each for each in remarks if each.by_reporter and each.index > failed_at]
    for remark in reversed(own):
        solved = remark.claims(_SOLVED)
        is_last_word = (remark is own[-1] or remark.has(_THANKS)) and "?" not in remark.words
        if not (solved or (is_last_word and remark.claims(_WORKS))):
            if remark.has_code or "?" in remark.words:
                break  # they were not done
            continue
        tells_steps = _has_substance(remark) and remark.has(_PARTICULAR if solved else _ACTION)
        says_how = tells_steps or remark.has_code or any(map(_PARTICULAR.search, solved))
        credited = _credited(remark, [each for each in remarks if each.index < remark.index])
        # "It works, thanks" right after advice is about that advice, even if it repeats some of it.
        echoes = credited and credited.index == remark.index - 1 and not solved and remark.has(_THANKS)
        if answer := remark if says_how and not echoes else credited:
            return Pick(answer.index, remark.index)
    return None


def _credited(confirmation: Remark, before: Sequence[Remark]) -> Remark | None:
    others = [each for each in reversed(before) if not each.by_reporter]
    quote = confirmation.quoted[:60]
    quoted = [each for each in others if len(quote) > 20 and quote in each.comment.body]
    mentioned = [each for each in others if f"@{each.comment.author}".lower() in confirmation.words]
    return next(filter(_advises, [*quoted, *mentioned[:1], *others[:_LOOK_BACK]]), None)


def _advises(remark: Remark) -> bool:
    if remark.has(_ASKS) or remark.has(_GIVING_UP):
        return False
    advice = remark.has_code or (_has_substance(remark) and remark.has(_TRY) and not remark.has(_HOUSEKEEPING))
    return advice or _said(remark) > 0


def _unconfirmed(remarks: Sequence[Remark], failed_at: int) -> Pick | None:
    last_word = next((each for each in reversed(remarks) if each.by_reporter), None)
    is_content = last_word and last_word.has(_THANKS) and not last_word.has(_UNDECIDED) and not last_word.has_code
    thanked = last_word.index - 1 if last_word and is_content else None
    # Where the reporter carried on, what came before had not settled it.
    carried_on = last_word.index if last_word and not is_content else -1
    points = {
        each.index: _points(each, each.index == thanked) - (each.index < carried_on)
        for each in remarks
        if each.index > failed_at and not each.by_reporter
    }
    best = max(points, key=points.__getitem__, default=None)
    if best is None or points[best] < _ENOUGH:
        return None
    return Pick(best, best + (best == thanked))


def _points(remark: Remark, thanked: bool) -> int:
    comment = remark.comment
    said = _said(remark) or (thanked and _advises(remark))
    if not said or remark.has(_GIVING_UP) or remark.claims(_STILL_FAILS):
        return 0  # "me too" collects votes as well
    votes = min(int((comment.thumbs_up - comment.thumbs_down) / 2), 2)
    return said + comment.by_member + remark.links_change + thanked + votes - 2 * remark.has(_ASKS) - remark.is_late


def _said(remark: Remark) -> int:
    """Points for naming a fix, which is worth most with its version or number, or a cause."""
    fixes = remark.claims(_FIX) or remark.claims(_SOLVED)
    if any(map(_PARTICULAR.search, fixes)) or (fixes and remark.links_change):
        return 3
    names_cause = (remark.states(_CAUSE) or remark.states(_UNSUPPORTED)) and not remark.has(_LOOKING_INTO_IT)
    return 2 if names_cause else int(bool(fixes))


def _has_substance(remark: Remark) -> bool:
    return remark.has_code or len(remark.words) >= _SUBSTANCE
