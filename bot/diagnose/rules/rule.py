"""The schema of a rule file."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError

from bot.diagnose.rules.conditions import Alternatives, Conditions, Strings, as_list
from bot.diagnose.rules.placeholders import unsafe_placeholder, without_captures
from bot.diagnose.rules.schema import AnyCase, Schema
from bot.diagnose.rules.verdict import check_fix

MAX_PROSE = 4000
MAX_STEPS = 20
MAX_REGEXES = 500
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,99}")
_URL = re.compile(r"https?://[^\s<>]+")
_CAPTURE_NAME = re.compile(r"\(\?P?<(\w+)>")


def _count_regexes(data: Any) -> int:
    if isinstance(data, dict):
        return ("regex" in data) + _count_regexes(list(data.values()))
    return sum(map(_count_regexes, data)) if isinstance(data, list) else 0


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


class Certainty(StrEnum):
    """In order of rank."""

    CONFIRMED = "confirmed"
    SUSPECTED = "suspected"
    UNKNOWN = "unknown"
    SYMPTOM = "symptom"

    @property
    def explains(self) -> bool:
        return self in (Certainty.CONFIRMED, Certainty.SUSPECTED)


class Step(Schema):
    """One thing to do. A plain string is a step without conditions."""

    do: Prose = Field(description="One action, in Markdown.")
    when: Alternatives = Field((), description="The step is shown only where one alternative holds.")
    unless: Alternatives = Field((), description="Any alternative that holds makes the step pointless.")
    look_further: bool = Field(False, description="It only gathers information: said on `/triage`, or if `when` holds.")

    @model_validator(mode="wrap")
    @classmethod
    def _from_string(cls, data: Any, build: Callable[[Any], Self]) -> Self:
        return build({"do": data} if isinstance(data, str) else data)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [{"type": "string", "minLength": 1}, handler(schema)]}


def _as_steps(steps: tuple[Step, ...], workaround: str | None) -> tuple[Step, ...]:
    return (Step(do=workaround),) if workaround else steps


Steps = Annotated[tuple[Step, ...], BeforeValidator(as_list), Field(max_length=MAX_STEPS)]
Sources = tuple[Annotated[str, AfterValidator(_check_url)], ...]


class Variant(Schema):
    """Sharper advice for some of a rule's crashes. The rule keeps its id, so overrides and corrections still hold."""

    when: Alternatives = Field(min_length=1, description="Any alternative that holds, once the rule has matched.")
    title: Prose
    cause: Prose | None = Field(None, description="By default, the rule's.")
    steps: Steps = ()
    workaround: Prose | None = Field(None, description="A single step, in place of `steps`.")
    sources: Sources = Field((), description="Shown before the rule's.")
    examples: Strings = Field(min_length=1, description="Logs that must get this variant.")

    @model_validator(mode="after")
    def _has_advice(self) -> Self:
        if bool(self.steps) == bool(self.workaround):
            raise ValueError("needs either `steps` or a `workaround`")
        return self

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return _as_steps(self.steps, self.workaround)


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
    steps: Steps = Field((), description="What to do, the likeliest cure first. A reply shows the first that fits.")
    workaround: Prose | None = Field(None, description="A single step, in place of `steps`.")
    workaround_by_runtime: dict[str, Prose] = Field({}, description="Replaces the steps for that runtime.")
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

    @model_validator(mode="before")
    @classmethod
    def _few_regexes(cls, data: Any, info: ValidationInfo) -> Any:
        if not (info.context or {}).get("trusted") and _count_regexes(data) > MAX_REGEXES:
            raise ValueError(f"a rule may hold at most {MAX_REGEXES} regexes")
        return data

    @field_validator("match")
    @classmethod
    def _about_the_crash(cls, alternatives: tuple[Conditions, ...]) -> tuple[Conditions, ...]:
        for each in alternatives:
            if not each.is_about_the_crash:
                keys = " and ".join(f"`{key}`" for key, value in each if value)
                raise ValueError(f"{keys} alone would match any crash; add a condition on the crash itself")
        return alternatives

    @model_validator(mode="after")
    def _check_advice(self) -> Self:
        if not (self.steps or self.workaround or self.fixed_in or self.cause):
            raise ValueError("needs a `workaround`, a `cause` or `fixed_in`, unless it has `steps`")
        if self.steps and self.workaround:
            raise ValueError("give `steps` or a `workaround`, not both")
        for key, text in self._advice():
            if "{" in text and (name := unsafe_placeholder(text, self.capture_names)):
                message = "the capture `{name}` would put a reporter's text into a URL or an install command"
                raise PydanticCustomError("unsafe_capture", message, {"key": key, "name": name})
        return self

    def _advice(self) -> Iterator[tuple[str, str]]:
        yield from (("title", self.title), ("cause", self.cause or ""), ("workaround", self.workaround or ""))
        yield from (("workaround_by_runtime", text) for text in self.workaround_by_runtime.values())
        yield from (("steps", step.do) for step in self.steps)
        for variant in self.variants:
            texts = (variant.title, variant.cause or "", *(step.do for step in variant.all_steps))
            yield from (("variants", text) for text in texts)

    @property
    def all_steps(self) -> tuple[Step, ...]:
        """`steps`, or the `workaround` as one."""
        return _as_steps(self.steps, self.workaround)

    @cached_property
    def capture_names(self) -> frozenset[str]:
        parts: tuple[Step | Variant, ...] = (
            *self.steps,
            *self.variants,
            *(step for variant in self.variants for step in variant.steps),
        )
        conditions = (*self.match, *(each for part in parts for each in part.when))
        expressions = (text for each in conditions for pattern in each.patterns for text in pattern.expressions())
        return frozenset(name for text in expressions for name in _CAPTURE_NAME.findall(text))

    def readable(self, text: str) -> str:
        """One of the rule's texts, for a page that shows it without a report."""
        return without_captures(text, self.capture_names)

    @property
    def workaround_is_confirmed(self) -> bool:
        if self.workaround_confirmed is None:
            return self.certainty in (Certainty.CONFIRMED, Certainty.SYMPTOM)
        return self.workaround_confirmed
