"""What to ask a reporter for, with the recipe for their platform. The built-in requests are in requests.yml."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from bot.diagnose.matching.conditions import Subject, satisfied
from bot.diagnose.rules.conditions import Alternatives
from bot.extract.data_files import read_data_file
from bot.report.reading import Report
from bot.text.pattern import Pattern
from bot.triage.config import Question

_SAYS_IT_CRASHED = Pattern(
    r"(?i)(?P<denied>(?:\b(?:no|not|never|without|nothing|if|instead of)\b|n't)[^.,;\n]{0,20}?)?"
    r"\b(?:crash(?:es|ed|ing)|seg ?fault(?:s|ed|ing)?|segmentation fault|core dumped"
    r"|(?P<noun>crash(?P<topic> (?:report|handl|log|dump|course|recovery)\w*)?))\b"
)


class _Request(Question):
    recipes: tuple[Question, ...]  # the first whose `when` holds, or that has none


def says_it_crashed(report: Report) -> bool:
    """The noun counts only in the title."""
    title = report.text.partition("\n")[0]
    claims = [*_SAYS_IT_CRASHED.find_all(title), *(c for c in _SAYS_IT_CRASHED.find_all(report.text) if not c["noun"])]
    return any(not (claim["denied"] or claim["topic"]) for claim in claims)


def question_names(own: Mapping[str, Question]) -> set[str]:
    return {*_built_in(), *own}


def own_questions(report: Report, own: Mapping[str, Question]) -> list[str]:
    """Those of the repository's questions that this report calls for."""
    return [name for name, question in own.items() if _is_called_for(question, report)]


def missing(report: Report) -> str | None:
    """What keeps this report from being triaged, if anything does."""
    crash = report.primary
    if called_for := own_questions(report, _built_in()):
        return called_for[0]
    if crash is None:
        return "trace" if says_it_crashed(report) else None
    if crash.frames and not any(frame.function or frame.file for frame in crash.frames):
        return "symbols"
    return "trace" if crash.type.startswith("SIG") and not crash.frames and crash.fingerprint is None else None


def best_request(report: Report, own: Mapping[str, Question]) -> str | None:
    """For a maintainer who names none."""
    return next(filter(None, _wanting(report, own)), None)


def request(name: str, report: Report, own: Mapping[str, Question]) -> str:
    if name in own:
        return own[name].text
    built_in = _built_in()[name]
    recipe = next(each for each in built_in.recipes if not each.when or _any_holds(each.when, report))
    return f"**{built_in.text}** {recipe.text}"


def _wanting(report: Report, own: Mapping[str, Question]) -> Iterator[str | None]:
    yield from own_questions(report, own)
    yield missing(report)
    crash, facts = report.primary, report.environment
    # A fault on the GPU is reported late, by whichever call comes next, so the host's stack adds little.
    if crash is None or not (crash.frames or facts.has("pasted", ["backtrace"]) or _is_a_gpu_fault(report)):
        yield "trace"
    if not (any(name in report.versions for name in report.runtimes) or facts.has("pasted", ["collect-env"])):
        yield "versions"


def _is_a_gpu_fault(report: Report) -> bool:
    return _any_holds(_built_in()["kernel-log"].when, report)


def _is_called_for(question: Question, report: Report) -> bool:
    if not _any_holds(question.when, report) or _any_holds(question.unless, report):
        return False
    # "Attach the output of `dmesg -T`" needs no `unless`.
    named = {word.strip("`|.,").replace("_", "-") for word in question.text.split()}
    return named.isdisjoint(report.environment.values("pasted"))


def _any_holds(alternatives: Alternatives, report: Report) -> bool:
    return any(satisfied(conditions, Subject.of(report, report.primary)) for conditions in alternatives)


@cache
def _built_in() -> dict[str, _Request]:
    entries = read_data_file(Path(__file__).with_name("requests.yml"))
    return {name: _Request.model_validate(entry, context={"trusted": True}) for name, entry in entries.items()}
