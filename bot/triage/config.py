"""The schema of `.github/dejacrash.yml`."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from bot.diagnose.rules.conditions import Alternatives, Conditions, Patterns, Strings, as_list
from bot.diagnose.rules.rule import Label, Prose, Rule, RuleId
from bot.diagnose.rules.schema import AnyCase, Schema
from bot.report.runtimes import runtime_id

CONFIG_PATH = ".github/dejacrash.yml"
RULES_PATH = ".github/dejacrash"

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Login = Annotated[str, StringConstraints(pattern=r"^@?[\w-]{1,100}$"), AfterValidator(lambda name: name.lstrip("@"))]
Facts = Annotated[dict[str, Strings], AfterValidator(lambda facts: facts and Conditions(facts=facts).facts)]


class Mode(StrEnum):
    COMMENT = "comment"
    LABELS = "labels"
    DRY_RUN = "dry-run"


class LabelNames(Schema):
    crash: Label = "crash"
    known: Label = "crash: known"
    regression: Label = "crash: regression"
    unmatched: Label = "crash: unmatched"
    needs_info: Label = "crash: needs info"
    worked_before: Label = "crash: worked before"
    digest: Label = "crash: digest"


class Component(Schema):
    """Any one of its tests puts a crash in it."""

    label: Label
    fields: dict[str, Strings] = Field({}, description="By an issue form's heading: an answer, or any of several.")
    paths: Strings = Field((), description="Globs for a frame's file or library, the printed location or the origin.")
    functions: Strings = Field((), description="Globs for a frame's function.")
    messages: Patterns = Field((), description="In the crash's message; a list means any of them.")
    titles: Patterns = Field((), description="In the issue's title; a list means any of them.")
    facts: Facts = Field({}, description="Facts of the report's environment, as in rules; all must hold.")
    assignees: Annotated[tuple[Login, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])] = Field(
        (), max_length=10, description="Assigned to an issue that nobody was ever assigned to."
    )

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.fields or self.paths or self.functions or self.messages or self.titles or self.facts):
            raise ValueError("needs `paths`, `functions`, `messages`, `titles`, `fields` or `facts`")
        return self


class Question(Schema):
    text: Prose
    when: Alternatives = Field((), description="With `ask: true`, it is asked unbidden where any alternative holds.")
    unless: Alternatives = Field((), description="Any alternative that holds shows that the answer is there.")


class DigestConfig(Schema):
    enabled: bool | Annotated[Literal["always"], AnyCase] = Field(
        True, description="`always` posts it in `mode: labels` too."
    )
    day: Annotated[Weekday, AnyCase] = Field("monday", description="In UTC.")


class Config(Schema):
    """How dejacrash behaves in one repository."""

    needs_a_value = frozenset({"mode"})

    mode: Annotated[Mode, AnyCase] = Field(
        Mode.COMMENT, description="`labels` posts nothing unasked; `dry-run` only logs its writes."
    )
    ask: bool = Field(False, description="Ask once for what the report lacks.")
    questions: dict[RuleId, Question] = Field({}, description="By name, for `/triage ask NAME`.")
    hold_back: bool = Field(True, description="Keep built-in advice for `/triage` where the reporter seems past it.")
    source: bool = Field(True, description="Look up each crash in the repository's git history.")
    labels: LabelNames = Field(default_factory=LabelNames.model_construct)
    runtimes: Strings = Field((), description="Use only the built-in rules of these runtimes. By default, all.")
    disabled_rules: Strings = Field((), description="The ids of rules that never match here.")
    trusted_rules: Strings = Field((), description="The ids of rules that keep speaking, however often rejected.")
    components: tuple[Component, ...] = Field((), description="Label and assign an issue by where it crashed.")
    digest: DigestConfig = Field(default_factory=DigestConfig.model_construct)

    @property
    def posts_digest(self) -> bool:
        return self.digest.enabled == "always" or (self.digest.enabled is True and self.mode is not Mode.LABELS)

    def enables(self, rule: Rule, *, own: bool) -> bool:
        """A repository's own rules count whatever their runtime."""
        wanted = own or not self.runtimes or rule.runtime in map(runtime_id, self.runtimes)
        return wanted and rule.id not in self.disabled_rules
