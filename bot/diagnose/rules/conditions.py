"""The conditions of a rule file: on the crash, and on the report around it."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from bot.diagnose.rules.pattern import RulePattern
from bot.diagnose.rules.ranges import check_setting_value, check_version_range
from bot.diagnose.rules.schema import Schema, did_you_mean
from bot.report.environment.vocabulary import RUNTIME, fact_names, values_of
from bot.report.runtimes import known_runtimes, runtime_id
from bot.text.pattern import Pattern

_SETTING_NAME = Pattern(r"-{0,2}[A-Za-z][\w.-]{0,99}")


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Strings = Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
Patterns = Annotated[
    tuple[RulePattern, ...], BeforeValidator(as_list, json_schema_input_type=RulePattern | list[RulePattern])
]
SettingValues = Annotated[
    tuple[Annotated[str, AfterValidator(check_setting_value)], ...],
    Field(min_length=1),
    BeforeValidator(as_list, json_schema_input_type=str | bool | float | list[str | bool | float]),
]


class Conditions(Schema):
    """Every condition that is given must hold."""

    type: Strings = Field((), description="The exception's name or the signal; a list means any of them.")
    message: Patterns = Field((), description="In the crash's own message; a list means all of them.")
    culprit: Patterns = Field((), description="In the frame that is to blame, as `function` or `file:function`.")
    frames: Patterns = Field((), description="Innermost first, in this order, gaps allowed.")
    context: Patterns = Field((), description="In the log around this crash; a list means all of them.")
    text: Patterns = Field((), description="In the reporter's text, also where no crash is found; may stand alone.")
    mentions: Patterns = Field((), description="Anywhere in the reporter's text; supports another condition.")
    title: Patterns = Field((), description="In the issue's title; a list means all of them.")
    facts: dict[str, Strings] = Field({}, description="By fact, such as `os`: its value; a list means any of them.")
    settings: dict[str, SettingValues] = Field(
        {}, description='By flag, variable or argument in effect: `true`, a value, or a bound such as ">=0.95".'
    )
    versions: dict[str, Annotated[str, AfterValidator(check_version_range)]] = Field(
        {}, description='By runtime, `ios`, `macos` or `android`: a range such as ">=1.2,<2".'
    )

    @field_validator("facts")
    @classmethod
    def _known_facts(cls, facts: dict[str, tuple[str, ...]], info: ValidationInfo) -> dict[str, tuple[str, ...]]:
        if (info.context or {}).get("trusted"):
            return facts
        for name, values in facts.items():
            if name not in fact_names():
                raise ValueError(f"there is no fact `{name}`{_hint(name, fact_names())}")
            if not values:
                raise ValueError(f"`{name}` needs a value")
            for value in values:
                if (runtime_id(value) if name == RUNTIME else value) not in values_of(name):
                    raise ValueError(f"`{name}` is never `{value}`{_hint(value, sorted(values_of(name)))}")
        return facts

    @field_validator("settings")
    @classmethod
    def _plain_names(cls, settings: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        for name in settings:
            if not _SETTING_NAME.fullmatch(name):
                raise ValueError(f"`{name}` is not the name of a flag, a variable or an argument")
        return settings

    @field_validator("versions")
    @classmethod
    def _known_runtimes(cls, versions: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        for name in () if (info.context or {}).get("trusted") else versions:
            if runtime_id(name) not in known_runtimes():
                raise ValueError(f"no version of `{name}` is read{did_you_mean(name, known_runtimes())}")
        return versions

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.type or self.patterns or self.facts or self.settings or self.versions):
            raise ValueError("needs at least one of `type`, `message`, `culprit`, `frames` and `context`")
        return self

    @property
    def patterns(self) -> tuple[RulePattern, ...]:
        return self.message + self.culprit + self.frames + self.context + self.text + self.mentions + self.title

    @property
    def is_about_the_crash(self) -> bool:
        return bool(self.type or self.message or self.culprit or self.frames or self.context or self.text)


Alternatives = Annotated[
    tuple[Conditions, ...], BeforeValidator(as_list, json_schema_input_type=Conditions | list[Conditions])
]


def _hint(word: str, known: list[str]) -> str:
    return did_you_mean(word.lower(), known) or f"; choose from {', '.join(known)}"
