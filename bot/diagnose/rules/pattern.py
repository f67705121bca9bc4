"""Text to look for: a literal, a regular expression, or any one of several."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from pydantic import Field, GetJsonSchemaHandler, ValidationInfo, model_validator
from pydantic_core import CoreSchema

from bot.diagnose.rules.schema import Schema
from bot.text.pattern import Pattern, PatternError, escape

MAX_REGEX = 2000  # characters
MAX_GROUPS = 50
MAX_PROGRAM = 50_000  # RE2 instructions


def squeeze(text: str) -> str:
    """Pasting changes white space, so every run of it counts as one space."""
    return " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Hit:
    offset: int
    length: int
    captures: dict[str, str]


class RulePattern(Schema):
    text: str | None = Field(None, description="Literal text; a plain string means the same.")
    regex: str | None = Field(None, description="An RE2 expression. Named captures can fill the advice.")
    any: tuple["RulePattern", ...] | None = Field(None, min_length=1, description="Any one of these.")

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        if [self.text, self.regex, self.any].count(None) != 2:
            raise ValueError("give plain text, or exactly one of `regex` and `any`")
        # Built-in rules are checked by the tests; compiling them all would slow every start.
        if self.any or (info.context or {}).get("trusted"):
            return self
        # Time and memory grow with the square of the groups.
        if self.regex and (len(self.regex) > MAX_REGEX or self.regex.count("(") - self.regex.count("(?:") > MAX_GROUPS):
            raise ValueError(f"a regex can have {MAX_REGEX:,} characters and {MAX_GROUPS} groups")
        try:
            matches_nothing = self.search("") is not None
        except PatternError as error:
            raise ValueError(f"RE2 rejects this regex ({error}); it has no lookaround or backreferences") from None
        if self.regex and self._compiled.compiled.programsize > MAX_PROGRAM:
            raise ValueError("this regex is too large once its repeats are written out")
        if matches_nothing:
            raise ValueError("this pattern matches the empty string, and so every crash")
        return self

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [{"type": "string", "minLength": 1}, handler(schema)]}

    @cached_property
    def _literal(self) -> str:
        return squeeze(self.text or "")

    @cached_property
    def _compiled(self) -> Pattern:
        return Pattern(self.regex or "", by_character=True)

    def search(self, text: str) -> Hit | None:
        if self.any:
            return next(filter(None, (option.search(text) for option in self.any)), None)
        if self.regex is None:
            offset = text.find(self._literal)
            return Hit(offset, len(self._literal), {}) if offset >= 0 else None
        if found := self._compiled.locate(text):
            offset, groups = found
            return Hit(offset, len(groups["all"]), {name: value for name, value in groups.items() if value})
        return None

    def expressions(self) -> list[str]:
        """Regexes of which one matches whenever this pattern does."""
        if self.any:
            return [expression for option in self.any for expression in option.expressions()]
        return [self.regex or escape(self._literal)]

    def __str__(self) -> str:
        if self.any:
            return " or ".join(map(str, self.any))
        return f"/{self.regex}/" if self.regex else f'"{self._literal}"'
