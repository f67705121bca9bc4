"""The one reply that an issue gets: its parts, and the comment that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from bot.history.earlier import Earlier
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions, tag
from bot.report.markers import Marker
from bot.text.quoting import quote
from bot.triage.reply.earlier import seen_before

MAX_EVIDENCE_LINES = 8


class Level(IntEnum):
    """How much a reply tells. Edits notify nobody, so a reply that rises to a new level is posted afresh."""

    NOTE = 0
    ADVICE = 1
    CAUSE = 2


@dataclass(frozen=True, slots=True)
class Reply:
    sections: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    level: Level = Level.NOTE
    decisions: Decisions = NO_DECISIONS
    fingerprint: str | None = None  # by which earlier issues are looked up
    error: str = ""  # the primary crash in two lines: the evidence for links that stand alone
    earlier: tuple[Earlier, ...] = ()
    links_suffice: bool = True  # for a reply, even without advice
    cited: frozenset[int] = frozenset()  # issues that the reporter knows of
    held_back: Mapping[int, str] = field(default_factory=dict)  # by crash, why its advice waits for `/triage`

    def __bool__(self) -> bool:
        """False when there is nothing useful to say."""
        linked = {each.number for each in self.earlier}
        return bool(self.sections or linked & set(self.decisions.same) or (self.links_suffice and linked - self.cited))

    def linking(self, earlier: Sequence[Earlier]) -> "Reply":
        if LINKS in self.decisions.withdrawn:
            earlier = [each for each in earlier if each.number in self.decisions.same]
        return replace(self, earlier=tuple(earlier))

    def saying(self, note: str) -> "Reply":
        return replace(self, sections=(note,))

    def body(self, level_reached: int = Level.NOTE) -> str:
        fields = {
            "level": str(int(max(self.level, level_reached))),
            "rules": ",".join(self.rules),
            "seen": ",".join(str(each.number) for each in self.earlier),
            "crash": tag(self.fingerprint) if self.earlier and self.fingerprint else "",
            "wrong": ",".join(f"{comment_id}:{target}" for comment_id, target in self.decisions.targets.items()),
        }
        parts = [*self.sections, *seen_before(self.earlier, self.decisions, self.level is Level.CAUSE)]
        if self.earlier and self.error and not self.rules:
            parts.append(folded("The error in this report", [evidence([self.error])]))
        if self.earlier or self.rules:
            parts.append(_footer(self.rules))
        return f"{Marker('reply', fields)}\n" + "\n\n".join(parts)


def withdrawal(reply: Reply) -> Reply:
    """What a reply becomes when it no longer holds. It is edited, not deleted: a missing reply means a person's no."""
    if reply.decisions.withdrawn:
        return reply.saying("A maintainer withdrew this automatic reply.")
    return reply.saying("An earlier automatic reply no longer applies to this issue.")


def evidence(lines: Sequence[str]) -> str:
    shown = [line for entry in lines for line in entry.split("\n")[:3] if line.strip()][:MAX_EVIDENCE_LINES]
    return quote("\n".join(shown), block=True, limit=240) if shown else ""


def folded(summary: str, parts: Sequence[str]) -> str:
    return f"<details><summary>{summary}</summary>\n\n" + "\n\n".join(filter(None, parts)) + "\n\n</details>"


def _footer(rules: Sequence[str]) -> str:
    ids = ", ".join(f"`{rule_id}`" for rule_id in rules)
    if len(rules) > 1:
        return f"<sub>Automatic reply, rules {ids}. Maintainers: `/triage wrong RULE` withdraws one.</sub>"
    return f"<sub>Automatic reply{', rule ' if ids else ''}{ids}. Maintainers: `/triage wrong` withdraws it.</sub>"
