"""The scan report's filters. The page has no script: a filter's page is an anchor, and a class on its rows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bot.service.scan.analysis import Analysis
from bot.service.scan.summary import AnswerKind, GroupKey, rules_held_back, rules_told, unexplained_group

PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class View:
    id: str
    name: str
    size: int

    @property
    def pages(self) -> list[str]:
        return [_page_id(self.id, row) for row in range(0, self.size, PAGE_SIZE)]


class Views:
    def __init__(self) -> None:
        self._sizes = Counter[str]()
        self._groups: dict[GroupKey, str] = {}

    def place(self, analysis: Analysis, answer: AnswerKind) -> list[str]:
        """Counts a row in, and returns the pages that it is on."""
        ids = ["all", answer.name, *(f"rule-{rule}" for rule in rules_told(analysis))]
        ids += ["replies"] if answer is not AnswerKind.LABELS else []
        ids += ["held"] if rules_held_back(analysis) else []
        if key := unexplained_group(analysis):
            ids.append(self._groups.setdefault(key, f"group-{len(self._groups)}"))
        pages = [_page_id(each, self._sizes[each]) for each in ids]
        self._sizes.update(ids)
        return pages

    def filters(self, kinds: Iterable[AnswerKind]) -> dict[str, View]:
        """Those with rows. The page opens on the first."""
        names = {"replies": "All replies", **{kind.name: kind.capitalize() for kind in kinds}}
        names |= {"held": "Advice held back", "all": "All crash reports"}
        return {each: self._view(each, name) for each, name in names.items() if self._sizes[each]}

    def of_rule(self, rule: str) -> View:
        return self._view(f"rule-{rule}", rule)

    def of_group(self, key: GroupKey) -> View:
        return self._view(self._groups[key], "One unexplained error")

    def _view(self, view_id: str, name: str) -> View:
        return View(view_id, name, self._sizes[view_id])


def _page_id(view_id: str, row: int) -> str:
    return f"{view_id}_{row // PAGE_SIZE + 1}"
