"""Text to look for: a literal, a regular expression, or any one of several."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import re2
from pydantic import Field, GetJsonSchemaHandler, ValidationInfo, model_validator
from pydantic_core import CoreSchema

from bot.diagnose.rules.documents import Schema

RE2_OPTIONS = re2.Options()
RE2_OPTIONS.log_errors = False


def squeeze(text: str) -> str:
    """Pasting changes white space, so every run of it counts as one space."""
    return " ".join(text.split())


def escape(text: str) -> str:
    """Like `re2.escape`, but quick enough to run on every rule at every start."""
    return r"\Q" + text.replace(r"\E", r"\E\\E\Q") + r"\E"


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
        try:
            matches_nothing = self.search("") is not None
        except re2.error as error:
            reason = error.args[0].decode(errors="replace")
            raise ValueError(f"RE2 rejects this regex ({reason}); it has no lookaround or backreferences") from None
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
    def _compiled(self) -> Any:
        return re2.compile(self.regex, RE2_OPTIONS)

    def search(self, text: str) -> Hit | None:
        if self.any:
            return next(filter(None, (option.search(text) for option in self.any)), None)
        if self.regex is None:
            offset = text.find(self._literal)
            return Hit(offset, len(self._literal), {}) if offset >= 0 else None
        if found := self._compiled.search(text):
            captures = {name: value for name, value in found.groupdict().items() if value}
            return Hit(found.start(), found.end() - found.start(), captures)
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
