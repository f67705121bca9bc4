"""Other issues with the same crash. The index names them; GitHub says how they stand now."""

from dataclasses import replace

from bot.github.errors import GoneError
from bot.history.earlier import MAX_LINKS, Earlier, worth_linking
from bot.report.decisions import tag
from bot.report.markers import our_comments
from bot.report.thread import Issue
from bot.service.workspace import Workspace
from bot.triage.reply.body import Reply


def seen_before(space: Workspace, issue: Issue, reply: Reply) -> list[Earlier]:
    linked = list(reply.decisions.same[-MAX_LINKS:])
    fingerprint = reply.fingerprint if reply.sections or reply.links_suffice or linked else None
    found = _same_fingerprint(space, issue, fingerprint) if fingerprint else []
    candidates = [number for number in found if number not in linked]
    states: dict[int, Earlier | None] = {}
    for _ in range(MAX_LINKS):  # an issue that turns out to be gone makes room for another
        chosen = (linked + worth_linking(candidates))[:MAX_LINKS]
        states |= {number: _state_of(space, number) for number in chosen if number not in states}
        if all(states[number] for number in chosen):
            break
        linked, candidates = ([n for n in each if states.get(n, True)] for each in (linked, candidates))
    return [state for number in chosen if (state := states[number])]


def _same_fingerprint(space: Workspace, issue: Issue, fingerprint: str) -> list[int]:
    numbers = space.index.issues_with(fingerprint, before=issue.number)
    if not space.state.index_is_complete:  # what it lacks must not take a link away
        for _, marker in our_comments(issue.comments, space.login, "reply"):
            numbers += marker.numbers("seen") if marker.values("crash") == [tag(fingerprint)] else []
    return numbers


def _state_of(space: Workspace, number: int) -> Earlier | None:
    try:
        other = space.repo.issue(number)
    except GoneError:
        space.index.forget(number)
        return None
    if other.state == "closed" and other.state_reason != "not_planned":
        other = replace(other, closed_by=space.repo.closing_pull_request(other))
    return Earlier.of(other)
