"""What maintainers read before they accept a drafted rule."""

from collections.abc import Iterable

from bot.history.records import Record
from bot.text.links import issue_link
from bot.text.quoting import fence
from bot.triage.config import RULES_PATH
from bot.triage.learning.lesson import Lesson

_LISTED_MATCHES = 50


def backtest_report(lesson: Lesson, past: Iterable[Record], complete: bool) -> str:
    """Numbers only: a title could hold a closing keyword."""
    same, other, count = list[str](), list[str](), 0
    for record in past:
        count += 1
        if matched := lesson.matches_in(record.report):
            is_same = lesson.fingerprint is None or any(
                each.crash.fingerprint == lesson.fingerprint for each in matched
            )
            (same if is_same else other).append(issue_link(record.number, record.url))
    lines = [f"It matches {len(same) + len(other)} of the {count} other crash reports in this repository's index."]
    for heading, links in (("The same error", same), ("A different fingerprint, so check these", other)):
        more = f" and {len(links) - _LISTED_MATCHES} more" if len(links) > _LISTED_MATCHES else ""
        lines += [f"- {heading}: {', '.join(links[:_LISTED_MATCHES])}{more}"] if links else []
    if lesson.rule.outranks and not lesson.rule.match[0].facts:
        ids = ", ".join(f"`{each}`" for each in lesson.rule.outranks)
        lines += ["", f"It speaks in place of {ids} on every machine. `/triage learn when os=linux ...` narrows it."]
    return "\n".join(lines + ([] if complete else ["", "The index does not hold all past issues yet."]))


def pull_request_body(lesson: Lesson, number: int, backtest: str) -> str:
    return (
        f"A crash rule, drafted by `/triage learn` from the report in #{number}. Once it is merged, reports of this "
        f"crash get its workaround.\n\n{backtest}\n\n"
        "Before merging, read the workaround as the next reporter will. The rule is `suspected`, and its replies say "
        "so: set `certainty: confirmed` if the cause is established. After an edit, "
        f"`dejacrash rules check {RULES_PATH}` tests `{lesson.draft.id}` again."
    )


def rule_to_paste(lesson: Lesson, reason: str, backtest: str) -> str:
    rule = fence(lesson.draft.yaml.rstrip(), "yaml")
    return f"{reason}, so here is the rule to save as `{lesson.path}`.\n\n{rule}\n\n{backtest}"
