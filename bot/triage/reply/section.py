"""What a reply says about one cause: what it is, the step that fits, and the rest folded."""

from bot.diagnose.diagnosis import Cause
from bot.diagnose.rules.rule import Certainty
from bot.diagnose.rules.verdict import FixStatus, Verdict
from bot.report.reading import Report
from bot.report.runtimes import display_name
from bot.text.links import source_link
from bot.text.pattern import Pattern
from bot.text.quoting import quote
from bot.triage.reply.advice import Advice, Fit
from bot.triage.reply.body import evidence, folded
from bot.triage.reply.upgrading import without_upgrading

MAX_SOURCES = 4
MAX_STEPS_SHOWN = 2
WORD_BUDGET = 42  # the footer and links to earlier issues take the rest of about 55

_KNOWN_CRASH = "**This looks like a known crash: {}.**"
_OPENINGS = {
    Certainty.CONFIRMED: "**The likely cause: {}.**",
    Certainty.SUSPECTED: "**The suspected cause: {}.**",
    Certainty.UNKNOWN: "**Reported before, and the cause is not known: {}.**",
}
_STATED_OPENINGS = {
    Certainty.CONFIRMED: "**A maintainer identified this as a known crash: {}.**",
    Certainty.SUSPECTED: "**A maintainer identified this as a known crash, whose cause is suspected:** {}.",
}
_OWN_OPENING = Pattern(r"(?P<opening>[A-Z][a-z]+ [^:]*`:) (?P<rest>.+)")  # Status `0x14` is `OperatorMissing`: ...
_NAMES_NO_CAUSE = Pattern(r"the error `|a crash(?: in `|$)")  # as `/triage learn` titles a rule
_PLAIN_WORD = Pattern(r"[a-z]+(?:-[a-z]+)?[ ,']")  # unlike `vLLM` and `llama-cpp-python`, which keep their spelling


def section(cause: Cause, advice: Advice, report: Report, *, asked: bool, with_steps: bool = True) -> list[str]:
    shown, summary, details = _parts(cause, advice, report, asked, with_steps)
    return [*shown, folded(summary, details)] if any(details) else shown


def aside(cause: Cause, advice: Advice, report: Report, *, asked: bool) -> str:
    """A whole section in one fold, so that a reply stays short however many crashes it answers."""
    shown, _, details = _parts(cause, advice, report, asked, with_steps=True)
    whose = "Another error in this report" if report.crashes[cause.crash].by_reporter else "Someone else's error"
    return folded(f"{whose}, and what to do about it", [*shown, *details])


def _parts(
    cause: Cause, advice: Advice, report: Report, asked: bool, with_steps: bool
) -> tuple[list[str], str, list[str]]:
    """What is shown, the summary of the fold, and what is in it."""
    parts = [*([_whose_error(cause, report) + ":"] if cause.crash else []), _opening(cause, advice, report)]
    if cause.fix:
        parts.append(_fix_sentence(cause.fix))
    fitting = advice.texts(Fit.FITS) + (advice.texts(Fit.GENERIC) if asked else [])
    possible = advice.texts(Fit.POSSIBLE) + ([] if asked else advice.texts(Fit.GENERIC))
    if cause.fix and cause.fix.has_fix:
        fitting, possible = _without_upgrading(fitting), _without_upgrading(possible)
    if asked and not fitting:
        fitting, possible = possible, []
    shown = _within_budget(fitting, _count(*parts)) if with_steps else []
    if shown:
        text = _listed(shown)
        parts.append(text if cause.rule.workaround_is_confirmed else _unconfirmed(text))

    others = [*fitting[len(shown) :], *possible]
    sources = ", ".join(map(source_link, advice.sources[:MAX_SOURCES]))
    details = [advice.why, _listed(others), f"Sources: {sources}" if sources else "", evidence(cause.match.evidence)]
    summary = "More to try, and why" if others else "Why it happens, and what matched" if advice.why else "What matched"
    return parts, summary, details


def _whose_error(cause: Cause, report: Report) -> str:
    crash = report.crashes[cause.crash]
    whose = "another error in this report" if crash.by_reporter else "an error that someone else posted here"
    if crash.post == 0 != report.crashes[0].post:
        whose = "the error that was first reported"
    name = crash.headline or (crash.culprit and crash.culprit.function) or "a stack trace"
    return f"About {whose}, {quote(name, limit=100)}"


def _opening(cause: Cause, advice: Advice, report: Report) -> str:
    rule = cause.rule
    title = advice.title.rstrip(".") or f"`{rule.id}`"
    if cause.stated and rule.certainty in _STATED_OPENINGS:
        return _STATED_OPENINGS[rule.certainty].format(title)
    if cause.added and rule.certainty is Certainty.SUSPECTED and _NAMES_NO_CAUSE.match(title):
        return f"**A suspected case of a known problem: {title}.**"
    if status := _OWN_OPENING.fullmatch(title):
        return f"**{status['opening']}** {status['rest']}."
    if rule.certainty is Certainty.SYMPTOM:
        return f"**{title[0].upper() + title[1:] if _PLAIN_WORD.match(title) else title}.**"
    # An error that a program raises on purpose, and that nobody had to fix, is the user's slip and no known crash.
    died = bool(report.crashes) and report.crashes[cause.crash].type.startswith(("SIG", "EXC_"))
    is_known = rule.certainty is Certainty.CONFIRMED and (rule.fixed_in or cause.added or died)
    return (_KNOWN_CRASH if is_known else _OPENINGS[rule.certainty]).format(title)


def _within_budget(steps: list[str], spent: int) -> list[str]:
    """The first step is never cut."""
    shown = steps[:MAX_STEPS_SHOWN]
    return shown if spent + _count(*shown) <= WORD_BUDGET else shown[:1]


def _count(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def _listed(steps: list[str]) -> str:
    if len(steps) == 1:
        return steps[0]
    return "\n".join("- " + step.replace("\n", "\n  ") for step in steps)


def _fix_sentence(fix: FixStatus) -> str:
    name = display_name(fix.runtime)
    if not fix.released:
        return f"A fix has been merged in {source_link(fix.fix)}, but no {name} release is known to have it yet."
    if fix.verdict is Verdict.UPGRADE:
        return f"It is fixed in {name} {fix.fix}, and this report names {fix.installed}, so upgrade."
    if fix.has_fix:
        outcome = "a regression" if fix.verdict is Verdict.REGRESSION else "a different problem"
        return f"It was fixed in {name} {fix.fix}, but this report names {fix.installed}, so this may be {outcome}."
    return f"It is fixed in {name} {fix.fix}. Check whether the version that you run has that fix."


def _without_upgrading(steps: list[str]) -> list[str]:
    """Someone who has the fix must not be told to get it, even by a repository's own rule."""
    return list(filter(None, map(without_upgrading, steps)))


def _unconfirmed(text: str) -> str:
    separator = " " if text[0].isalnum() and "\n" not in text else "\n\n"
    return f"Worth trying, though unconfirmed:{separator}{text}"
