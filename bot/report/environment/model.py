"""A report's environment, each part of which is read when it is first asked for."""

from collections.abc import Collection, Sequence
from functools import cached_property

from bot.extract import Crash
from bot.report.environment.facts import Fact, find_facts
from bot.report.environment.layout import Layout, lay_out, without_errors
from bot.report.environment.settings import Setting, canonical, find_setting, folded
from bot.report.environment.vocabulary import RUNTIME, vocabulary

_PARALLEL_DEGREES = (
    "tensor_parallel_size",
    "pipeline_parallel_size",
    "data_parallel_size",
    "tp_size",
    "pp_size",
    "dp_size",
)


class Environment:
    def __init__(
        self, text: str, crashes: Sequence[Crash] = (), runtimes: Sequence[str] = (), role: str = "", comments: str = ""
    ) -> None:
        self._text, self._comments = text, comments
        self._crashes, self._runtimes, self._role = crashes, runtimes, role

    @cached_property
    def layout(self) -> Layout:
        return lay_out(self._text, self._comments)

    @cached_property
    def said(self) -> str:
        """The reporter's sentences."""
        return without_errors(self.layout.said, self._crashes)

    @cached_property
    def pasted(self) -> str:
        """The reporter's code and logs."""
        return without_errors(self.layout.pasted, self._crashes)

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        found = find_facts(
            crash_log="\n".join(crash.excerpt for crash in self._crashes[:1]),
            shown=self._outside_errors,
            said=self.said,
            fields=self.layout.fields,
        )
        if self._runs_on_one_gpu:
            found = iter([*(each for each in found if each.name != "gpus"), Fact("gpus", "one", self._runs_on_one_gpu)])
        return (*found, *([Fact("role", self._role, "")] if self._role else []))

    def values(self, name: str) -> Sequence[str]:
        if name == RUNTIME:
            return self._runtimes
        return [fact.value for fact in self.facts if fact.name == name]

    def has(self, name: str, any_of: Collection[str]) -> bool | None:
        """None where the report does not tell."""
        if values := self.values(name):
            return any(value in any_of for value in values)
        return False if name != RUNTIME and vocabulary()[name].complete else None

    def setting(self, name: str) -> list[Setting]:
        return list(find_setting(canonical(name), self._outside_errors, self._folded))

    def as_json(self) -> dict[str, str | list[str]]:
        """A list for the facts that add up, and the best-attested value for the others."""
        values = {fact.name: list(self.values(fact.name)) for fact in self.facts}
        return {name: each if vocabulary()[name].several else each[0] for name, each in values.items()}

    @cached_property
    def _runs_on_one_gpu(self) -> str:
        """The evidence: what a server was told to use counts, not what the machine has."""
        degrees = [each for name in _PARALLEL_DEGREES for each in self.setting(name)]
        return degrees[0].evidence if degrees and all(each.has_value("1") for each in degrees) else ""

    @cached_property
    def _outside_errors(self) -> str:
        return f"{self.said}\n{self.pasted}"

    @cached_property
    def _folded(self) -> str:
        return folded(self._outside_errors)
