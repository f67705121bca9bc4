"""What a maintainer says about a draft's reach: which crash, which text, and where it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.text.pattern import Pattern

_OPTION = Pattern(
    r"(?i)(?:crash +(?P<crash>\d{1,2})\b|matching +(?:[\"“](?P<quoted>[^\n]+?)[\"”]|`(?P<code>[^`\n]+)`"
    r"|['‘](?P<single>[^\n]+?)['’])"
    r"|(?:when|and) +`?(?P<fact>[a-z]+)=(?P<values>[\w.+-]+(?:,[\w.+-]+)*)`?)[:,.]?(?:\s+|$)"
)


@dataclass(frozen=True, slots=True)
class Focus:
    crash: int = 1  # as `/triage explain` counts them
    text: str = ""
    facts: Mapping[str, list[str]] = field(default_factory=dict)


def read_focus(argument: str) -> tuple[Focus, str]:
    """The options that the argument starts with, and the rest of it."""
    focus = Focus()
    for _ in range(10):
        if not (option := _OPTION.match(argument)):
            break
        argument = argument[len(option["all"]) :]
        if option["fact"]:
            focus = replace(focus, facts={**focus.facts, option["fact"].lower(): option["values"].lower().split(",")})
        elif option["crash"]:
            focus = replace(focus, crash=int(option["crash"]))
        else:
            focus = replace(focus, text=" ".join((option["quoted"] or option["code"] or option["single"]).split()))
    return focus, argument
