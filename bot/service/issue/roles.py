"""Who is a maintainer, at a cost that a crowd cannot raise."""

from dataclasses import dataclass, field

from bot.github.auth import ACTIONS_LOGIN
from bot.github.repository import Role
from bot.service.workspace import Workspace

MAX_LOOKUPS = 30
# A private member of an organisation shows no badge, so those without one are looked up too, but fewer.
MAX_WITHOUT_BADGE = 20
MAX_WITHOUT_BADGE_IN_A_WORKFLOW = 4


@dataclass
class Maintainers:
    """Good for one look at one issue."""

    space: Workspace
    _had_badge: dict[str, bool] = field(default_factory=dict)  # of those who were looked up

    def include(self, login: str | None, *, badge: bool = False) -> bool | None:
        """Whether this person has the triage role or above. None once the lookups are used up."""
        if login is None:
            return False
        if login not in self._had_badge:
            limit = MAX_WITHOUT_BADGE_IN_A_WORKFLOW if self.space.login == ACTIONS_LOGIN else MAX_WITHOUT_BADGE
            spent = list(self._had_badge.values())
            if len(spent) >= MAX_LOOKUPS or (not badge and spent.count(False) >= limit):
                return None
            self._had_badge[login] = badge
        return self.space.repo.role(login) >= Role.TRIAGE
