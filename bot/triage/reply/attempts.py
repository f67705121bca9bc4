"""Whether a reporter has already taken a step, going by the remedy that it is and the code in it."""

from enum import Enum, auto

from bot.report.environment.model import Environment
from bot.report.environment.settings import Setting, settings_in
from bot.text.pattern import Pattern
from bot.triage.reply.guards import ASIDE
from bot.triage.reply.remedies import SENTENCE, spent_remedy

_CODE_SPAN = Pattern(r"(?P<before>[^`]*)`(?P<code>[^`\n]+)`")
_NAME_ALONE = Pattern(r"[a-z][a-z0-9-]*")  # a package or a program, which a sentence names for many reasons
_COMMAND = Pattern(r"(?:sudo )?(?P<program>[a-z][\w.-]*) ")
_VARIABLE = Pattern(r"[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+")
# What a step says before code that it does not propose, but takes away, changes or refers to.
_NOT_PROPOSED = Pattern(
    r"(?i)\b(?:unset|remove|drop|delete|without|instead of|in place of|rather than|replace|not|check|turn off|disable"
    r"|lower|raise|reduce|increase|shorten|leave out|higher|larger|smaller|which|because|since)\b[^.;:,]*$"
)
_TRIED = Pattern(r"(?i)\b(?:tried|already|no matter|even (?:with|after)|no (?:effect|difference)|(?:not|n't) help)")
_INSPECTS = Pattern(r"(?:List|Post|Paste|Print|Check|Compare|Look|See)\b")
_ADDS = Pattern(r"(?:Add|Call|Declare) `|Run `import ")
_COMMAND_RUN = Pattern(r"(?m)^[^\n$#%>]{0,80}[$#%>] ?(?P<command>[a-z].*)")
_SHORTEST_NAME = 5  # shorter code, such as `cpu`, is in many sentences


class Attempt(Enum):
    NONE = auto()
    PART = auto()
    WHOLE = auto()


def attempt_at(step: str, environment: Environment) -> Attempt:
    if remedy := spent_remedy(step, environment):
        return Attempt.PART if remedy.doubtful else Attempt.WHOLE
    spans = list(_CODE_SPAN.find_all(ASIDE.remove(step)))
    if spans and _INSPECTS.match(step) and _was_run(spans[0]["code"], environment.pasted):
        return Attempt.WHOLE
    proposed = [span["code"] for span in spans if not _NOT_PROPOSED.search(span["before"])]
    if not proposed:
        return Attempt.NONE
    first = proposed[0]
    if _says_tried(first, environment.said):
        return Attempt.WHOLE
    if _ADDS.match(step) and not _settings(first) and len(first) > _SHORTEST_NAME and first in environment.pasted:
        return Attempt.WHOLE
    in_effect = [_is_all_in_effect(code, environment) for code in proposed if _settings(code)]
    if not (any(in_effect) and (in_effect[0] or " or " in step)):
        return Attempt.NONE
    return Attempt.WHOLE if all(in_effect) else Attempt.PART


def _settings(code: str) -> list[Setting]:
    return [Setting(code, "1")] if _VARIABLE.fullmatch(code) else settings_in(code)


def _is_all_in_effect(code: str, environment: Environment) -> bool:
    """A command's flags count only in a report that names its program."""
    command = _COMMAND.match(code)
    if command and not any(command["program"] in text for text in (environment.said, environment.pasted)):
        return False
    return all(_is_in_effect(each, environment) for each in _settings(code))


def _is_in_effect(proposed: Setting, environment: Environment) -> bool:
    found = environment.setting(proposed.name)
    if proposed.value is None:  # a flag that takes a value is mostly there with the wrong one
        return any(each.value is None or each.value.lower() in ("true", "on") for each in found)
    return any(each.has_value(proposed.value) for each in found)


def _was_run(code: str, pasted: str) -> bool:
    """A prompt shows the same program, subcommand and flags. The other words are the reporter's own files."""
    program, *rest = code.removeprefix("sudo ").partition("|")[0].split() or [""]
    if not program or program not in pasted:
        return False
    wanted = {*(word for word in rest if word.startswith("-")), *(w for w in rest[:1] if w.isalpha() and w.islower())}
    commands = (each["command"].removeprefix("sudo ").split() for each in _COMMAND_RUN.find_all(pasted))
    return any(words[:1] == [program] and wanted.issubset(words) for words in commands)


def _says_tried(code: str, said: str) -> bool:
    wanted, said = _spelling(code), _spelling(said)
    if len(wanted) < _SHORTEST_NAME or _NAME_ALONE.fullmatch(code) or wanted not in said:
        return False
    return any(wanted in each["all"] and _TRIED.search(each["all"]) for each in SENTENCE.find_all(said))


def _spelling(text: str) -> str:
    return text.lower().replace("-", "_").lstrip("_")
