"""The words that a matched rule has for one report: the steps that fit it, and why the others don't."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.diagnose.matching.conditions import Subject, Trial, satisfied, undecided
from bot.diagnose.matching.knowledge import Match
from bot.diagnose.rules.placeholders import fill
from bot.diagnose.rules.rule import Step
from bot.report.environment.vocabulary import lead_for
from bot.report.runtimes import display_name, runtime_id
from bot.text.quoting import mask
from bot.triage.reply.attempts import Attempt, attempt_at
from bot.triage.reply.guards import is_out_of_place


class Fit(Enum):
    FITS = auto()
    GENERIC = auto()  # only looks further, and nothing in the report calls for it
    POSSIBLE = auto()  # needs what the report does not tell, or is done in part
    TAKEN = auto()
    RULED_OUT = auto()


@dataclass(frozen=True, slots=True)
class FittedStep:
    text: str
    fit: Fit


@dataclass(frozen=True, slots=True)
class Advice:
    title: str
    why: str
    steps: tuple[FittedStep, ...]
    sources: tuple[str, ...]

    def texts(self, *fits: Fit) -> list[str]:
        return [step.text for step in self.steps if step.fit in fits]


def advice_for(match: Match, subject: Subject, *, verbatim: bool = False) -> Advice:
    """With `verbatim`, only a step's own conditions can rule it out."""
    rule, variant = match.rule, match.variant
    if variant:
        title, why, steps = variant.title, variant.cause or rule.cause, variant.all_steps
        sources = tuple(dict.fromkeys(variant.sources + rule.sources))
    else:
        by_runtime = {runtime_id(name): text for name, text in rule.workaround_by_runtime.items()}
        own = next((by_runtime[name] for name in subject.report.runtimes if name in by_runtime), None)
        title, why, steps = rule.title, rule.cause, (Step(do=own),) if own else rule.all_steps
        sources = rule.sources
    fitted = (_fit(step, match, subject, verbatim) for step in steps)
    return Advice(
        _filled(title, match), _filled(why or "", match), tuple(step for step in fitted if step.text), sources
    )


def _filled(text: str, match: Match, trials: Sequence[Trial] = ()) -> str:
    captures: Mapping[str, str] = match.captures
    for trial in trials:
        captures = {**captures, **trial.hit.captures} if trial.hit else captures
    return fill(text, match.rule.capture_names, {name: each for name, each in captures.items() if mask(each) == each})


def _fit(step: Step, match: Match, subject: Subject, verbatim: bool) -> FittedStep:
    held = next(filter(None, (satisfied(each, subject) for each in step.when)), [])
    fitted = FittedStep(_filled(step.do, match, held), Fit.GENERIC if step.look_further and not held else Fit.FITS)
    doubts = [] if held else next(filter(None, (undecided(each, subject) for each in step.when)), [])
    if not fitted.text or (step.when and not held and not doubts):
        return replace(fitted, fit=Fit.RULED_OUT)
    if any(satisfied(each, subject) for each in step.unless):
        return replace(fitted, fit=Fit.RULED_OUT)
    if not verbatim and is_out_of_place(fitted.text, subject.environment, step.when):
        return replace(fitted, fit=Fit.RULED_OUT)
    attempt = Attempt.NONE if verbatim else attempt_at(fitted.text, subject.environment)
    if attempt is Attempt.WHOLE:
        return replace(fitted, fit=Fit.TAKEN)
    if doubts:
        lead = ", ".join(_uncapitalised(each) if index else each for index, each in enumerate(_leads(doubts)))
        return FittedStep(f"{lead}: {fitted.text}", Fit.POSSIBLE)
    return replace(fitted, fit=Fit.POSSIBLE) if attempt is Attempt.PART else fitted


def _leads(doubts: Sequence[Trial]) -> Iterator[str]:
    for trial in doubts:
        name, values = trial.about
        if trial.field == "versions":
            yield f"With {display_name(name)} `{values[0]}`"
        else:
            first, *others = (lead_for(name, value) for value in values)
            preposition = first.partition(" ")[0] + " "
            rest = (
                each.removeprefix(preposition) if each.startswith(preposition) else _uncapitalised(each)
                for each in others
            )
            yield " or ".join([first, *rest])


def _uncapitalised(lead: str) -> str:
    return lead[:1].lower() + lead[1:]
