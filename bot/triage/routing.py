"""Which of a repository's components a crash belongs to."""

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import partial

from bot.diagnose.rules.pattern import RulePattern, squeeze
from bot.extract import Frame
from bot.report.reading import Report
from bot.source.model import Origin
from bot.text.pattern import Pattern
from bot.triage.config import Component

Test = Callable[[Component], bool]
_WORD = Pattern(r"[\pL\pN+#]+", by_character=True)
_LONGEST_ANSWER = 300  # a longer one is a description, and may name anything


def route(report: Report, components: Sequence[Component], origin: Origin | None = None) -> Component | None:
    """The best evidence picks some components, and weaker evidence only chooses among those."""
    if not components:
        return None
    answered = [each for each in components if _form_says(report, each)]
    candidates = answered or [each for each in components if _form_says(report, each) is None]
    picked = bool(answered)
    for test in _tests(report, origin):
        if picked and len(candidates) == 1:
            break
        if fitting := [each for each in candidates if test(each)]:
            candidates, picked = fitting, True
    by_facts = [each for each in candidates if _has_facts(report, each)]
    if picked:
        return (by_facts or candidates)[0]
    return by_facts[0] if len(by_facts) == 1 else None  # a machine often has what several components need


def _tests(report: Report, origin: Origin | None) -> Iterator[Test]:
    if crash := report.primary:
        files = [origin.path if origin else "", crash.location.file if crash.location else ""]
        for frame in (*crash.frames, *(Frame(file=file) for file in files if file)):
            yield partial(_holds, frame)
        yield lambda component: _any_in(component.messages, crash.message)
    yield lambda component: _any_in(component.titles, report.title)


def _form_says(report: Report, component: Component) -> bool | None:
    """None where the form has no answer under the component's headings."""
    wanted = {_words(heading): values for heading, values in component.fields.items()}
    answers = [
        (_words(answer), wanted[_words(heading)])
        for heading, answer in (report.fields.items() if wanted else ())
        if _words(heading) in wanted and len(answer) <= _LONGEST_ANSWER
    ]
    return any(_words(value) in answer for answer, values in answers for value in values) if answers else None


def _words(text: str) -> str:
    return " ".join(["", *(word["all"] for word in _WORD.find_all(text.casefold())), ""])


def _has_facts(report: Report, component: Component) -> bool:
    return bool(component.facts) and all(report.environment.has(name, each) for name, each in component.facts.items())


def _any_in(patterns: Sequence[RulePattern], text: str) -> bool:
    return any(pattern.search(squeeze(text)) for pattern in patterns)


def _holds(frame: Frame, component: Component) -> bool:
    # A reporter's checkout can be anywhere, so a path's glob may start at any folder.
    paths = ["/" + path.replace("\\", "/") for path in (frame.file, frame.module) if path]
    return any(fnmatchcase(path, _anywhere(glob)) for path in paths for glob in component.paths) or any(
        fnmatchcase(frame.function, glob) for glob in component.functions if frame.function
    )


def _anywhere(glob: str) -> str:
    return "*/" + glob.lstrip("/").replace("**/", "*") + ("*" if glob.endswith("/") else "")
