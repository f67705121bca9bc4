"""Reads the YAML that maintainers write, and says where it is wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from bot.diagnose.rules.schema import Schema
from bot.text.decode import decode_text

MAX_FILE_BYTES = 256 * 1024
MAX_DEPTH = 12
_NULLS = {"", "~", "null"}
_COMMON_SLIPS = {"\t": "indent with spaces, not tabs", "```": "remove the Markdown fence"}
_PLAIN_WORDS = {
    "missing": "is required",
    "string_type": "must be text (quote it if it holds `: `, or starts with `[` or `{`)",
    "tuple_type": "must be a list",
    "dict_type": "must be a mapping of keys to values",
    "model_type": "must be a mapping of keys to values",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
    "bool_parsing": "must be true or false",
}

Location = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    fault: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.fault}"


class DocumentError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


SchemaT = TypeVar("SchemaT", bound=Schema)


@dataclass(frozen=True, slots=True)
class Document:
    """Parsed YAML in which every scalar is a string, so that version 2.10 is not the number 2.1."""

    file: str
    data: dict[str, Any]
    lines: dict[Location, int] = field(default_factory=dict)

    def problem(self, location: Location, fault: str) -> Problem:
        while location and location not in self.lines:
            location = location[:-1]
        return Problem(self.file, self.lines.get(location, 1), fault)

    def validate(self, schema: type[SchemaT], base: Mapping[str, Any] | None = None, **context: bool) -> SchemaT:
        try:
            return schema.model_validate({**(base or {}), **self.data}, context=context)
        except ValidationError as error:
            raise DocumentError(*self._problems(error)) from None

    def _problems(self, error: ValidationError) -> Iterator[Problem]:
        details = error.errors()
        for detail in details:
            location = detail["loc"]
            if detail["type"] == "too_short" and len(details) > 1 and detail["input"]:
                continue  # the list is only short because its broken items were dropped
            if key := detail.get("ctx", {}).get("key"):
                location = (*location, key)
            fault = _PLAIN_WORDS.get(detail["type"], detail["msg"].removeprefix("Value error, "))
            name = ".".join(part for part in location if isinstance(part, str))
            yield self.problem(location, f"`{name}`: {fault}" if name else fault)


def read_document(file: str, content: bytes) -> Document:
    """Raises DocumentError."""
    if len(content) > MAX_FILE_BYTES:
        raise DocumentError(Problem(file, 1, f"the file is larger than {MAX_FILE_BYTES // 1024} KB"))
    try:
        text = decode_text(content).replace("\u00a0", " ")  # as copied from a web page
        return _Builder(file, text).document()
    except yaml.MarkedYAMLError as error:
        index = error.problem_mark.line if error.problem_mark else 0
        start = "".join(text.splitlines()[index : index + 1]).lstrip(" ")
        hint = next((hint for prefix, hint in _COMMON_SLIPS.items() if start.startswith(prefix)), error.problem)
        raise DocumentError(Problem(file, index + 1, f"not valid YAML: {hint}")) from None
    except yaml.YAMLError as error:
        raise DocumentError(Problem(file, 1, f"not valid YAML: {str(error).splitlines()[0]}")) from None


class _Builder:
    """Builds from parser events, because PyYAML's loaders expand aliases, keep the last duplicate and lose lines."""

    def __init__(self, file: str, text: str) -> None:
        self._file = file
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._lines: dict[Location, int] = {}

    def document(self) -> Document:
        data: Any = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if value is not None and (data is not None or not isinstance(value, dict)):
                    raise self._error(event, "the file must hold one mapping of keys to values")
                data = data if value is None else value
        return Document(self._file, data or {}, self._lines)

    def _value(self, event: yaml.Event, location: Location) -> Any:
        self._lines.setdefault(location, _line(event))
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else event.value
        if isinstance(event, yaml.AliasEvent):
            raise self._error(event, "YAML aliases are not allowed; quote text that starts with `*`")
        if len(location) > MAX_DEPTH:
            raise self._error(event, "nested too deeply")
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, (*location, index)) for index, item in enumerate(self._children())]
        return self._mapping(location)

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be plain text")
            if key.value in mapping:
                raise self._error(key, f"duplicate key `{key.value}`")
            self._lines[(*location, key.value)] = _line(key)
            mapping[key.value] = self._value(next(self._events), (*location, key.value))
        return mapping

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _error(self, event: yaml.Event, fault: str) -> DocumentError:
        return DocumentError(Problem(self._file, _line(event), fault))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
