"""What the parts of rule and config files have in common."""

from collections.abc import Iterable
from typing import Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_core import PydanticCustomError

AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # only a fault needs it

    return "".join(f"; did you mean `{close}`?" for close in get_close_matches(word, list(known), n=1))


class Schema(BaseModel):
    """A part of a rule or config file. Unknown keys are refused, since a misspelt one would do nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    # A key without a value counts as missing, except where its default could do harm.
    needs_a_value: ClassVar[frozenset[str]] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for key in data:
            if key not in cls.model_fields:
                details = {"key": key, "hint": did_you_mean(key, cls.model_fields)}
                raise PydanticCustomError("unknown_key", "unknown key{hint}", details)
        return {key: value for key, value in data.items() if value is not None or key in cls.needs_a_value}
