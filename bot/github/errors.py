"""How a call to GitHub can fail, by what the caller should do about it."""

from bot.errors import ExplainedError, InputError


class GitHubError(ExplainedError):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class UnavailableError(GitHubError):
    """A 5xx, a timeout or a refused connection. A write may have happened all the same: read before retrying."""


class RateLimitedError(GitHubError):
    def __init__(self, message: str, status: int, wait_seconds: float | None) -> None:
        super().__init__(message, status)
        self.wait_seconds = wait_seconds  # None when GitHub did not say


class UnauthorizedError(GitHubError):
    """The credentials were refused."""


class RefusedError(GitHubError):
    """GitHub understood and said no. Asking again will not help."""


class ForbiddenError(RefusedError):
    """A missing permission, a locked issue or an archived repository."""

    def __init__(self, message: str, status: int = 0, permission: str | None = None) -> None:
        super().__init__(message, status)
        self.permission = permission  # the one that GitHub says is missing, as a workflow spells it: "issues: write"


class GoneError(RefusedError):
    """Missing, deleted, moved away, or hidden from us."""


class MovedError(GoneError):
    """Transferred to another repository, whose config we have not read."""


class OtherLoginError(InputError):
    def __init__(self, login: str, expected: str) -> None:
        super().__init__(f"the token writes as {login}, not {expected}: set DEJACRASH_LOGIN to that")
        self.login = login
