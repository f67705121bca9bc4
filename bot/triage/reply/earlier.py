"""What a reply says about earlier issues."""

from collections.abc import Sequence

from bot.history.earlier import Earlier
from bot.report.decisions import Decisions

_CLOSED_AS = {"not_planned": "closed as not planned"}


def seen_before(earlier: Sequence[Earlier], decisions: Decisions, explained: bool) -> list[str]:
    linked = [each for each in earlier if each.number in decisions.same]
    found = [each for each in earlier if each not in linked]
    sentences = [f"A maintainer marked this as the same crash as {_listed(linked)}."] if linked else []
    if found:
        sentences.append(f"The same error was reported in {_listed(found)}.")
        sentences += [] if linked else ["The cause there may differ." if explained else "The cause here may differ."]
    return [" ".join(sentences)] if sentences else []


def _listed(issues: Sequence[Earlier]) -> str:
    names = [f"#{each.number} ({_state(each)})" for each in issues]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _state(issue: Earlier) -> str:
    if issue.state != "closed":
        return "open"
    return f"closed by #{issue.closed_by}" if issue.closed_by else _CLOSED_AS.get(issue.state_reason or "", "closed")
