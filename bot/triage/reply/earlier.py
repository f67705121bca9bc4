"""What a reply says about earlier issues."""

from collections.abc import Sequence

from bot.history.earlier import Earlier
from bot.history.outcomes import Fix
from bot.history.twins import FixedTwin, TwinVerdict
from bot.report.decisions import Decisions
from bot.text.links import without_backlink
from bot.text.pattern import Pattern
from bot.text.quoting import quote

_CLOSED_AS = {"not_planned": "closed as not planned", "duplicate": "closed as a duplicate"}
_PLAIN_VERSION = Pattern(r"[vb]?\d[0-9A-Za-z.+]{0,40}")


def seen_before(
    earlier: Sequence[Earlier], decisions: Decisions, explained: bool, fixed: FixedTwin | None = None
) -> list[str]:
    linked = [each for each in earlier if each.number in decisions.same]
    found = [each for each in earlier if each not in linked]
    sentences = [fixed_twin(fixed)] if fixed else []
    if linked:
        # The fix's own sentence has told how its issue ended.
        names = [Earlier(each.number, state="") if fixed and each == fixed.issue else each for each in linked]
        sentences.append(f"A maintainer marked this as the same crash as {_listed(names)}.")
    if found and not fixed:
        sentences.append(_reported_in(found))
        sentences += [] if linked else ["The cause there may differ." if explained else "The cause here may differ."]
    return [" ".join(sentences)] if sentences else []


def fixed_twin(twin: FixedTwin) -> str:
    fix, issue = twin.fix, f"(#{twin.issue.number})"
    named = f"names {_version(twin.installed)}" if twin.installed else ""
    if twin.verdict is TwinVerdict.REGRESSION:
        has_it = f"{named}, which has that fix" if named else "is from a build that has that fix"
        return f"**This may be a regression.** The same error was fixed {_how(fix)} {issue}, and this report {has_it}."
    if twin.is_own:
        opening = f"**A maintainer says that this was fixed {_how(fix)}.**"
    else:
        opening = f"**The same error was fixed {_how(fix)}** {issue}."
    if twin.verdict is TwinVerdict.UNRELEASED:
        return f"{opening} The fix is not released yet."
    if twin.verdict is TwinVerdict.UPGRADE:
        return (
            f"{opening} This report {named or 'is from an older build'}, so upgrade to {_version(fix.release or '')}."
        )
    return f"{opening} Check whether the version that you run has that fix."


def how_it_ended(issue: Earlier) -> str:
    """A few words, such as "closed by #430". Empty when not even the state is known."""
    outcome = issue.outcome
    if outcome.fix:
        return f"{'fixed' if outcome.stated else 'closed'} {_how(outcome.fix)}"
    if outcome.duplicate_of:
        return f"a duplicate of #{outcome.duplicate_of}"
    if outcome.answer:
        return f"[answered]({without_backlink(outcome.answer.url)})" if outcome.answer.url else "answered"
    return _CLOSED_AS.get(issue.state_reason or "", "closed") if issue.state == "closed" else issue.state


def _reported_in(issues: Sequence[Earlier]) -> str:
    best, *others = issues
    answer = best.outcome.answer
    if not answer or best.outcome.fix:
        return f"The same error was reported in {_listed(issues)}."
    comment = f"[this comment]({without_backlink(answer.url)})" if answer.url else "a comment"
    also = f", and in {_listed(others)}" if others else ""
    return f"The same error was reported in #{best.number}, where {comment} answered it{also}."


def _listed(issues: Sequence[Earlier]) -> str:
    names = [f"#{each.number} ({ended})" if (ended := how_it_ended(each)) else f"#{each.number}" for each in issues]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _how(fix: Fix) -> str:
    change = f"by #{fix.pull}" if fix.pull else f"by {fix.commit[:10]}" if fix.commit else ""
    return ", ".join(filter(None, [change, f"in {_version(fix.release)}" if fix.release else ""]))


def _version(name: str) -> str:
    """A tag is other people's text."""
    return name if _PLAIN_VERSION.fullmatch(name) else quote(name, limit=60)
