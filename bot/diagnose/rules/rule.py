"""The schema of a rule file."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, field_validator, model_validator
from pydantic_core import PydanticCustomError

from bot.diagnose.rules.documents import AnyCase, Schema
from bot.diagnose.rules.pattern import RulePattern
from bot.diagnose.rules.placeholders import unsafe_placeholder
from bot.diagnose.rules.verdict import check_fix

MAX_PROSE = 4000
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,99}")
_URL = re.compile(r"https?://[^\s<>]+")
_CAPTURE_NAME = re.compile(r"\(\?P?<(\w+)>")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _check_id(value: str) -> str:
    if not _ID.fullmatch(value):
        raise ValueError("must be at most 100 lower-case letters, digits and hyphens")
    return value


def _check_url(value: str) -> str:
    if not _URL.fullmatch(value):
        raise ValueError("must be an http(s) URL")
    return value


RuleId = Annotated[str, AfterValidator(_check_id), Field(json_schema_extra={"pattern": f"^{_ID.pattern}$"})]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_PROSE)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50)]
Strings = Annotated[tuple[str, ...], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
Patterns = Annotated[
    tuple[RulePattern, ...], BeforeValidator(_as_list, json_schema_input_type=RulePattern | list[RulePattern])
]


class Certainty(StrEnum):
    """In order of rank."""

    CONFIRMED = "confirmed"
    SUSPECTED = "suspected"
    UNKNOWN = "unknown"
    SYMPTOM = "symptom"

    @property
    def explains(self) -> bool:
        return self in (Certainty.CONFIRMED, Certainty.SUSPECTED)


class Conditions(Schema):
    """Every condition that is given must hold."""

    type: Strings = Field((), description="The exception's name or the signal; a list means any of them.")
    message: Patterns = Field((), description="In the crash's own message; a list means all of them.")
    culprit: Patterns = Field((), description="In the frame that is to blame, as `function` or `file:function`.")
    frames: Patterns = Field((), description="Innermost first, in this order, gaps allowed.")
    context: Patterns = Field((), description="In the log around this crash; a list means all of them.")
    mentions: Patterns = Field((), description="Anywhere in the reporter's text; supports another condition.")

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.type or self.patterns):
            raise ValueError("needs at least one of `type`, `message`, `culprit`, `frames` and `context`")
        return self

    @property
    def patterns(self) -> tuple[RulePattern, ...]:
        return self.message + self.culprit + self.frames + self.context + self.mentions


Alternatives = Annotated[
    tuple[Conditions, ...], BeforeValidator(_as_list, json_schema_input_type=Conditions | list[Conditions])
]
Sources = tuple[Annotated[str, AfterValidator(_check_url)], ...]


class Variant(Schema):
    """Sharper advice for some of a rule's crashes. The rule keeps its id, so overrides and corrections still hold."""

    when: Alternatives = Field(min_length=1, description="Any alternative that holds, once the rule has matched.")
    title: Prose
    cause: Prose | None = Field(None, description="By default, the rule's.")
    workaround: Prose
    sources: Sources = Field((), description="Shown before the rule's.")
    examples: Strings = Field(min_length=1, description="Logs that must get this variant.")


class Rule(Schema):
    """One root cause: how to recognise it, and what to tell the reporter."""

    id: RuleId
    title: Prose = Field(description='Completes "This looks like a known crash: ...".')
    runtime: str = Field(min_length=1)
    certainty: Annotated[Certainty, AnyCase]
    match: Alternatives = Field(min_length=1, description="The rule matches when any one alternative holds.")
    unless: Alternatives = Field((), description="Any alternative that holds vetoes the rule.")
    redundant_if: Alternatives = Field((), description="Any alternative that holds keeps the advice for `/triage`.")
    outranks: Strings = Field((), description="Rules that lose to this one when both match a crash.")
    cause: Prose | None = Field(None, description="Why it happens, in Markdown.")
    workaround: Prose | None = Field(None, description="What to do, in Markdown; for a symptom, the next step.")
    workaround_by_runtime: dict[str, Prose] = Field({}, description="Replaces `workaround` for that runtime.")
    variants: tuple[Variant, ...] = Field((), description="The first that holds replaces the rule's own wording.")
    workaround_confirmed: bool | None = Field(None, description="By default, true for confirmed causes and symptoms.")
    fixed_in: dict[str, Annotated[str, AfterValidator(check_fix)]] = Field(
        {}, description="By runtime: a release, a build number, or the URL of a merged pull request."
    )
    reproduced_on: dict[str, str] = Field({}, description="The versions on which the crash was provoked and cured.")
    labels: tuple[Label, ...] = Field((), description="Added only where the repository already has them.")
    sources: Sources = ()
    examples: Strings = Field(min_length=1, description="Logs that must match.")
    counterexamples: Strings = Field((), description="Logs that must not match.")

    @field_validator("match")
    @classmethod
    def _about_the_crash(cls, alternatives: tuple[Conditions, ...]) -> tuple[Conditions, ...]:
        if any(not each.type and each.patterns == each.mentions for each in alternatives):
            raise ValueError("`mentions` alone would match any crash; add a condition on the crash itself")
        return alternatives

    @model_validator(mode="after")
    def _check_advice(self) -> Self:
        if not (self.workaround or self.fixed_in or self.cause):
            raise ValueError("needs a `workaround`, a `cause` or `fixed_in`")
        for key, text in self._advice():
            if "{" in text and (name := unsafe_placeholder(text, self.capture_names)):
                message = "the capture `{name}` would put a reporter's text into a URL or an install command"
                raise PydanticCustomError("unsafe_capture", message, {"key": key, "name": name})
        return self

    def _advice(self) -> Iterator[tuple[str, str]]:
        yield from (("title", self.title), ("cause", self.cause or ""), ("workaround", self.workaround or ""))
        yield from (("workaround_by_runtime", text) for text in self.workaround_by_runtime.values())
        for variant in self.variants:
            yield from (("variants", text) for text in (variant.title, variant.cause or "", variant.workaround))

    @cached_property
    def capture_names(self) -> frozenset[str]:
        conditions = (*self.match, *(each for variant in self.variants for each in variant.when))
        expressions = (text for each in conditions for pattern in each.patterns for text in pattern.expressions())
        return frozenset(name for text in expressions for name in _CAPTURE_NAME.findall(text))

    @property
    def workaround_is_confirmed(self) -> bool:
        if self.workaround_confirmed is None:
            return self.certainty in (Certainty.CONFIRMED, Certainty.SYMPTOM)
        return self.workaround_confirmed
