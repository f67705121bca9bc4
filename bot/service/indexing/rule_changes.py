"""What follows from a change of a repository's rules. The index needs nothing: it is matched when it is read."""

import re

from bot.service.workspace import Workspace


def issues_awaiting_rules(space: Workspace) -> list[int]:
    """The issues from which the repository's rules were learned, unless `note_rules` has seen these rules."""
    if space.custom.rules_hash == space.state.rules_seen:
        return []
    own_issue = re.compile(rf"/{re.escape(space.repo.name)}/issues/(\d{{1,9}})$", re.IGNORECASE)
    sources = (source for rule in space.custom.own_rules.rules for source in rule.sources[:1])
    numbers = {int(found[1]) for source in sources if (found := own_issue.search(source))}
    settled = {record.number for record in space.index.records(numbers=numbers) if not record.decisions.taught}
    return sorted(numbers - settled)


def note_rules(space: Workspace) -> None:
    if space.custom.rules_hash != space.state.rules_seen:
        space.note(rules_seen=space.custom.rules_hash)
