"""The schema of `.github/dejacrash.yml`."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.diagnose.rules.documents import AnyCase, Schema
from bot.diagnose.rules.rule import Label, Rule, Strings
from bot.report.runtimes import runtime_id

CONFIG_PATH = ".github/dejacrash.yml"
RULES_PATH = ".github/dejacrash"

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class Mode(StrEnum):
    COMMENT = "comment"
    LABELS = "labels"
    DRY_RUN = "dry-run"


class LabelNames(Schema):
    crash: Label = "crash"
    known: Label = "crash: known"
    regression: Label = "crash: regression"
    unmatched: Label = "crash: unmatched"
    digest: Label = "crash: digest"


class Component(Schema):
    label: Label
    paths: Strings = Field((), description="Globs for a frame's source file or library, or for its trailing folders.")
    functions: Strings = Field((), description="Globs for a frame's function.")

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.paths or self.functions):
            raise ValueError("needs `paths` or `functions`")
        return self


class DigestConfig(Schema):
    enabled: bool = True
    day: Annotated[Weekday, AnyCase] = Field("monday", description="In UTC.")


class Config(Schema):
    """How dejacrash behaves in one repository."""

    needs_a_value = frozenset({"mode"})

    mode: Annotated[Mode, AnyCase] = Field(
        Mode.COMMENT, description="`labels` posts nothing unasked; `dry-run` only logs its writes."
    )
    ask: bool = Field(False, description="Ask once for a missing or unsymbolicated trace.")
    hold_back: bool = Field(True, description="Keep built-in advice for `/triage` where the reporter seems past it.")
    labels: LabelNames = Field(default_factory=LabelNames)
    runtimes: Strings = Field((), description="Use only the built-in rules of these runtimes. By default, all.")
    disabled_rules: Strings = Field((), description="The ids of rules that never match here.")
    components: tuple[Component, ...] = Field((), description="Label an issue by where it crashed.")
    digest: DigestConfig = Field(default_factory=DigestConfig)

    def enables(self, rule: Rule, *, own: bool) -> bool:
        """A repository's own rules count whatever their runtime."""
        wanted = own or not self.runtimes or rule.runtime in map(runtime_id, self.runtimes)
        return wanted and rule.id not in self.disabled_rules
