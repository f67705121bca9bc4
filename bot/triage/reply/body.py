"""The one reply that an issue gets: its parts, and the comment that they make."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from bot.diagnose.diagnosis import Cause
from bot.history.earlier import Earlier
from bot.history.past import Recollection
from bot.history.twins import FixedTwin
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions, tag
from bot.report.markers import Marker
from bot.source.model import Provenance
from bot.text.quoting import quote
from bot.triage.reply.earlier import seen_before
from bot.triage.reply.leads import lead_section, origin_line
from bot.triage.reply.upgrading import without_upgrading

MAX_EVIDENCE_LINES = 8
GIT_HISTORY = "git-history"  # stands for the leads among a reply's rules, so that they are withdrawn and muted alike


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
    fixed: FixedTwin | None = None
    links_suffice: bool = True  # for a reply, even without advice
    cited: frozenset[int] = frozenset()  # issues that the reporter knows of
    held_back: Mapping[int, str] = field(default_factory=dict)  # by crash, why its advice waits for `/triage`
    origin: str = ""  # a sentence
    origin_beside_lead: str = ""  # what of it the lead has not said
    question: str = ""
    asked: str = ""  # a hash of what the reporter had said when the question was first put

    def __bool__(self) -> bool:
        """False when there is nothing useful to say. An origin alone is news only to whoever asks."""
        if self.sections or self.fixed or self.question or (self.origin and self.decisions.whole_thread):
            return True
        linked = {each.number for each in self.earlier}
        return bool(linked & set(self.decisions.same) or (self.links_suffice and linked - self.cited))

    def with_source(
        self, provenance: Provenance, repo_url: str | None, cause: Cause | None, muted: Container[str] = ()
    ) -> "Reply":
        """A rule's own fix is surer than a lead."""
        news = (lead for lead in provenance.beside(cause).leads if lead.is_news)
        leads = [lead for lead in news if not (lead.kind == "fixed" and cause and cause.fix)]
        is_muted = GIT_HISTORY in muted and not self.decisions.whole_thread
        if not leads or is_muted or self.decisions.withdraws(GIT_HISTORY):
            return replace(self, origin=origin_line(provenance, repo_url))
        advice = self.sections
        if leads[0].kind == "fixed":  # the lead says whether there is anything to upgrade to
            advice = tuple(each if each.startswith(("**", "<")) else without_upgrading(each) for each in advice)
        lead = lead_section(leads[0], repo_url)
        return replace(
            self,
            sections=(lead, *advice),
            rules=(GIT_HISTORY, *self.rules),
            level=max(self.level, Level.ADVICE),
            origin=origin_line(provenance, repo_url),
            origin_beside_lead=origin_line(provenance, repo_url, already_said=lead),
        )

    def with_past(self, found: Recollection, *, has_fix: bool = False) -> "Reply":
        """`has_fix`: its rule names one, which leaves nothing for a twin to add."""
        earlier, fixed = found.links, None if has_fix else found.fixed
        if LINKS in self.decisions.withdrawn or self.fingerprint is None:
            earlier = tuple(each for each in earlier if each.number in self.decisions.same)
            fixed = fixed if fixed and (self.decisions.fixed or fixed.issue in earlier) else None
        if not fixed:
            return replace(self, earlier=earlier)
        # A fix that is known leaves no room for one that is guessed.
        guessed = self.rules[:1] == (GIT_HISTORY,)
        sections, rules = self.sections[guessed:], self.rules[guessed:]
        return replace(self, sections=sections, rules=rules, earlier=earlier, fixed=fixed, level=Level.CAUSE)

    def body(self, level_reached: int = Level.NOTE) -> str:
        fields = {
            "level": str(int(max(self.level, level_reached))),
            "rules": ",".join(self.rules),
            "seen": ",".join(str(each.number) for each in self.earlier),
            "same": ",".join(str(each.number) for each in self.earlier if each.number in self.decisions.same),
            "crash": tag(self.fingerprint) if self.earlier and self.fingerprint else "",
            "fixed": str(self.fixed.issue.number) if self.fixed and not self.fixed.is_own else "",
            "wrong": ",".join(f"{comment_id}:{target}" for comment_id, target in self.decisions.targets.items()),
            "asked": self.asked,
        }
        links = seen_before(self.earlier, self.decisions, self.level is Level.CAUSE, self.fixed)
        parts = [*links, *self.sections] if self.fixed else [*self.sections, *links]
        origin = self.origin_beside_lead if GIT_HISTORY in self.rules else self.origin
        parts += [self.question, f"<sub>{origin}</sub>" if origin and any(parts) else origin]
        if self.earlier and self.error and not self.rules:
            parts.append(folded("The error in this report", [evidence([self.error])]))
        if self.earlier or self.rules:
            parts.append(_footer(self.rules))
        return f"{Marker('reply', fields)}\n" + "\n\n".join(filter(None, parts))


def withdrawal(reply: Reply, answered: str = "") -> Reply:
    """What a reply becomes when it no longer holds. It is edited, not deleted: a missing reply means a person's no.

    `answered` is the marker's `asked`, where the reply put a question and the reporter has written since.
    """
    if reply.decisions.withdrawn:
        return replace(reply, sections=("A maintainer withdrew this automatic reply.",), origin="")
    if answered:
        thanks = "This reply asked for more information. Thank you for adding it."
        return replace(reply, sections=(thanks,), origin="", asked=answered)
    return replace(reply, sections=("An earlier automatic reply no longer applies to this issue.",), origin="")


def evidence(lines: Sequence[str]) -> str:
    shown = [line for entry in lines for line in entry.split("\n")[:3] if line.strip()][:MAX_EVIDENCE_LINES]
    return quote("\n".join(shown), block=True, limit=240) if shown else ""


def folded(summary: str, parts: Sequence[str]) -> str:
    return f"<details><summary>{summary}</summary>\n\n" + "\n\n".join(filter(None, parts)) + "\n\n</details>"


def _footer(rules: Sequence[str]) -> str:
    ids = ", ".join(f"`{rule_id}`" for rule_id in rules)
    if len(rules) > 1:
        return f"<sub>Automatic reply, rules {ids}. 👎 or `/triage wrong RULE` if one doesn't fit.</sub>"
    basis = " from the git history" if GIT_HISTORY in rules else f", rule {ids}" if ids else ""
    return f"<sub>Automatic reply{basis}. 👎 or `/triage wrong` if it doesn't fit.</sub>"
