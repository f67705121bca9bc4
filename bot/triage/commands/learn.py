"""Turns a maintainer's answer to one crash into a rule that passes `rules check`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.diagnose.authoring.check import check_rules, rules_about
from bot.diagnose.authoring.draft import Draft, draft_conditions, draft_rule
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.rules.loader import load_rules
from bot.diagnose.rules.rule import MAX_PROSE, Rule
from bot.extract import Crash
from bot.extract.identity.fingerprint import stable_fragments
from bot.history.records import Record
from bot.report.reading import Report
from bot.report.thread import Comment, Issue
from bot.text.links import issue_link
from bot.text.quoting import SECRET, fence, mask, quote
from bot.triage.config import RULES_PATH

_LISTED_MATCHES = 50
_COMMENT_LINK = re.compile(r"<?(?P<issue>https?://\S+?)?/?#issuecomment-(?P<id>\d{1,19})>?")
_COMMAND_OR_QUOTE = re.compile(r"(?im)^ {0,3}(?:/triage\b|>).*\n?")
_CODE_OR_MENTION = re.compile(r"```.*?```|`[^`\n]*`|(?<![\w/`])(?P<mention>@[A-Za-z0-9][\w/-]*)", re.DOTALL)


class CannotLearnError(Exception):
    """Its text is fit to be posted."""


@dataclass(frozen=True, slots=True)
class Lesson:
    draft: Draft
    rule: Rule

    @property
    def path(self) -> str:
        return f"{RULES_PATH}/{self.draft.id}.yml"


def find_workaround(argument: str, command: Comment, issue: Issue) -> tuple[str, str | None]:
    """The workaround and the comment that gave it: the command's text, a linked comment, or its author's last one."""
    link = _COMMENT_LINK.fullmatch(argument)
    if argument and not link:
        return _as_advice(argument), command.url
    if link:
        elsewhere = link["issue"] and not link["issue"].lower().endswith(f"/{issue.repo.lower()}/issues/{issue.number}")
        candidates = [each for each in issue.comments if each.id == int(link["id"]) and not elsewhere]
    else:
        candidates = [each for each in issue.comments if each.author == command.author and each.id <= command.id]
    source = next((each for each in reversed(candidates) if _own_words(each)), None)
    if source is None:
        raise CannotLearnError(
            "the linked comment is not in this issue, or holds no text"
            if link
            else "it needs a workaround: `/triage learn <workaround>`, or a link to the comment that gives it"
        )
    if source is not command and _changed_since(source, command):
        raise CannotLearnError("that comment has changed since the command; read it, and give the command again")
    return _as_advice(_own_words(source)), source.url


def _own_words(comment: Comment) -> str:
    return _COMMAND_OR_QUOTE.sub("", comment.body).strip()


def _changed_since(source: Comment, command: Comment) -> bool:
    if source.id > command.id or not (source.updated_at and command.created_at):
        return True
    # Times are whole seconds, so an edit in the command's own second may have come after it.
    return source.updated_at != source.created_at and source.updated_at >= command.created_at


def _as_advice(text: str) -> str:
    """The bot will repeat this to everyone who meets the crash, so it must not ping or leave a fence open."""
    if len(text) > MAX_PROSE - 100:
        raise CannotLearnError(f"the workaround is too long; keep it under {MAX_PROSE - 100:,} characters")
    text = mask(text.replace("\r\n", "\n"))
    text += "\n```" if text.count("```") % 2 else ""
    return _CODE_OR_MENTION.sub(lambda found: f"`{found[0]}`" if found["mention"] else found[0], text)


def learn_rule(report: Report, knowledge: Knowledge, workaround: str, sources: Sequence[str] = ()) -> Lesson:
    crash = report.primary
    if crash is None:
        raise CannotLearnError("no crash was found")
    subject = Subject(crash, report.text)
    fault = "the crash has too little to tell it from others; a stack trace or the error's own text would do"
    for conditions in draft_conditions(replace(crash, message=mask(crash.message).partition(SECRET)[0])):
        for example in (crash.excerpt, crash.context):
            draft = draft_rule(
                conditions,
                example="\n".join(line.rstrip().expandtabs(4) for line in mask(example).strip().split("\n")) + "\n",
                runtime=next(iter(report.runtimes), "other"),
                title=_title(conditions, crash),
                workaround=workaround,
                sources=sources,
                outranks=rules_about(subject, knowledge),
            )
            loaded = load_rules([("the draft", draft.yaml.encode())])
            problems = check_rules(loaded, knowledge)
            if not problems and match_rule(loaded.rules[0], subject):
                return Lesson(draft, loaded.rules[0])
            fault = f"no draft passes `rules check` ({quote(problems[0].fault)})" if problems else fault
    raise CannotLearnError(fault)


def _title(conditions: dict[str, Any], crash: Crash) -> str:
    what = " … ".join(stable_fragments(crash.message) if "message" in conditions else ()) or crash.type
    place = f" in {quote(conditions['culprit'], limit=80)}" if "culprit" in conditions else ""
    return (f"the error {quote(what, limit=100)}" if what else "a crash") + place


def backtest_report(lesson: Lesson, fingerprint: str | None, past: Iterable[Record], complete: bool) -> str:
    """Numbers only: a title could hold a closing keyword."""
    same, other, count = list[str](), list[str](), 0
    for record in past:
        count += 1
        crashes = record.report.crashes
        if matched := [each for each in crashes if match_rule(lesson.rule, Subject(each, record.report.text))]:
            is_same = any(each.fingerprint == fingerprint for each in matched)
            (same if is_same else other).append(issue_link(record.number, record.url))
    lines = [f"It matches {len(same) + len(other)} of the {count} other crash reports in this repository's index."]
    for heading, links in (("The same error", same), ("A different fingerprint, so check these", other)):
        more = f" and {len(links) - _LISTED_MATCHES} more" if len(links) > _LISTED_MATCHES else ""
        lines += [f"- {heading}: {', '.join(links[:_LISTED_MATCHES])}{more}"] if links else []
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
