"""The labelled file: issues as `dejacrash scan` reads them, each with what is `expected` of the bot."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.cli.inputs import parsed, read_issues
from bot.errors import InputError
from bot.report.thread import Issue
from bot.service.scan.analyst import RawIssue, Unreadable


class Expected(BaseModel):
    """What is left out is not checked."""

    model_config = ConfigDict(extra="forbid")

    crash: bool = True
    message: str | None = Field(None, description="Part of the primary crash's type and message.")
    culprit: str | None = Field(None, description="Part of the culprit's name.")
    group: str | None = Field(None, description="Reports of one crash share it, and other reports do not.")
    rule: str | None = Field(None, description='The primary crash\'s rule, or "" for none.')
    reply: bool | None = None
    says: tuple[str, ...] = Field((), description="All of it is in the reply, outside its folds.")
    avoids: tuple[str, ...] = Field((), description="None of it is.")


class _Labelled(BaseModel):
    expected: Expected


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    issue: Issue
    expected: Expected


def read_cases(path: Path) -> Iterator[Case]:
    for entry in read_issues(str(path)):
        if isinstance(issue := parsed(entry), Unreadable):
            raise InputError(f"{path}: {issue.place}: {issue.fault}")
        assert isinstance(entry, RawIssue)
        try:
            expected = _Labelled.model_validate(json.loads(entry.json)).expected
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(f"{path}: {entry.place}: `{'.'.join(map(str, fault['loc']))}`: {fault['msg']}") from None
        yield Case(f"{entry.place} ({issue.title[:50]})", issue, expected)
